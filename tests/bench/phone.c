/* The headers are those of a fetch over plain HTTP, in Chrome's order. */
#include "phone.h"

#include <err.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static void phone_begin(struct buf *out, const char *route, const char *token, int length)
{
    buf_printf(out,
               "POST /api/%s HTTP/1.1\r\n"
               "Host: 127.0.0.1:4080\r\n"
               "Connection: keep-alive\r\n"
               "Content-Length: %d\r\n"
               "User-Agent: Mozilla/5.0 (Linux; Android 10; K) AppleWebKit/537.36 "
               "(KHTML, like Gecko) Chrome/140.0.0.0 Mobile Safari/537.36\r\n"
               "Content-Type: text/plain;charset=UTF-8\r\n"
               "X-Cornet-Session: %s\r\n",
               route, length, token);
}

static void phone_end(struct buf *out, const char *body, int length)
{
    buf_puts(out, "Accept: */*\r\n"
                  "Origin: http://127.0.0.1:4080\r\n"
                  "Accept-Encoding: gzip, deflate\r\n"
                  "Accept-Language: fr-FR,fr;q=0.9,en-US;q=0.8,en;q=0.7\r\n\r\n");
    buf_add(out, body, (size_t)length);
}

void phone_open(struct buf *out)
{
    phone_begin(out, "session", "new", 2);
    phone_end(out, "en", 2);
}

void phone_line(struct buf *out, struct phone *phone, const char *line)
{
    int length = (int)strlen(line) - 1;

    phone_begin(out, "line", phone->token, length);
    buf_printf(out, "X-Cornet-Sequence: %d\r\n", ++phone->sequence);
    if (phone->keyed)
        buf_printf(out, "X-Cornet-Key: %s%s\r\n", phone->token, phone->token);
    phone_end(out, line, length);
}

void phone_poll(struct buf *out, const struct phone *phone)
{
    phone_begin(out, "events", phone->token, 0);
    phone_end(out, "", 0);
}

bool phone_unwrap(struct buf *input)
{
    static const char ok[] = "HTTP/1.1 200 ", size[] = "Content-Length: ", gap[] = "\r\n\r\n";
    const char *head = buf_string(input);
    const char *end = strstr(head, gap);

    if (end == NULL)
        return false;
    if (strncmp(head, ok, strlen(ok)) != 0)
        errx(1, "a phone got: %s", head);
    size_t start = (size_t)(end - head) + strlen(gap);
    size_t length = strtoul(strstr(head, size) + strlen(size), NULL, 10);
    if (input->length < start + length)
        return false;
    memmove(input->data, head + start, length);
    input->length = length;
    return true;
}

void phone_take_token(struct phone *phone, const char *body)
{
    if (sscanf(body, "{\"type\":\"session\",\"token\":\"%32[0-9a-f]", phone->token) != 1)
        errx(1, "expected a session, and got: %s", body);
}
