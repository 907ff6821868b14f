/* Three layers, each passing on the bytes that are not its own: telnet (RFC 854), key sequences
 * (ECMA-48), and the editing of the line. */
#include "net/net.h"

enum {
    TELNET_EOF = 236,
    TELNET_SE = 240,
    TELNET_BREAK = 243,
    TELNET_INTERRUPT = 244,
    TELNET_ERASE_CHARACTER = 247,
    TELNET_ERASE_LINE = 248,
    TELNET_SB = 250,
    TELNET_WILL = 251,
    TELNET_WONT = 252,
    TELNET_DO = 253,
    TELNET_DONT = 254,
    TELNET_IAC = 255,
    TELNET_TIMING_MARK = 6,
    SUBNEGOTIATION_MAX = 512,
};

enum telnet_state { IN_DATA, AFTER_IAC, AFTER_VERB, IN_SUBNEGOTIATION, AFTER_SUBNEGOTIATION_IAC };
enum escape_state { NO_ESCAPE, AFTER_ESC, AFTER_CSI, IN_SEQUENCE, AWAITING_FINAL, IN_STRING };

#define CONTROL(letter) ((letter) - '@')
enum { ESC = 0x1b, DEL = 0x7f };

static void line_clear(struct decoder *decoder)
{
    buf_free(&decoder->line);
    decoder->overflowed = false;
    decoder->escape = NO_ESCAPE;
}

/* A whole character if the line ends in one, else the one stray byte. */
static void line_erase_character(struct decoder *decoder)
{
    struct buf *line = &decoder->line;

    if (line->length == 0 || decoder->overflowed)
        return;
    const char *end = buf_string(line) + line->length;
    const char *start = end - 1;
    while (start > line->data && end - start < 4 && (*start & 0xc0) == 0x80)
        start--;
    const char *after = start;
    text_next(&after);
    line->length -= after == end ? (size_t)(end - start) : 1;
}

static void line_erase_word(struct decoder *decoder)
{
    struct buf *line = &decoder->line;

    while (!decoder->overflowed && line->length > 0 && line->data[line->length - 1] == ' ')
        line->length--;
    while (!decoder->overflowed && line->length > 0 && line->data[line->length - 1] != ' ')
        line->length--;
}

static void line_add(struct decoder *decoder, const uint8_t *bytes, size_t length)
{
    size_t room = LINE_MAX_BYTES - decoder->line.length;

    decoder->overflowed |= length > room;
    buf_add(&decoder->line, bytes, length < room ? length : room);
}

/* A page can make a browser send commands to this port, in the body of a request. Its first line
 * gives it away, even when cut short. */
static bool line_is_http(const char *line)
{
    char method[sizeof "OPTIONS"] = "";
    size_t length = 0;

    for (; length < sizeof method - 1 && line[length] >= 'A' && line[length] <= 'Z'; length++)
        method[length] = line[length];
    if (length == 0 || line[length] != ' ')
        return false;
    return text_among(method, "GET|HEAD|POST|PUT|PATCH|DELETE|OPTIONS|CONNECT|TRACE|PRI") &&
           (line[length + 1] == '/' || strstr(line, " HTTP/") != NULL);
}

static void line_end(struct decoder *decoder, struct input *input)
{
    char *line = buf_string(&decoder->line);

    if (line_is_http(line)) {
        input->kind = INPUT_HTTP;
    } else if (decoder->overflowed) {
        input->kind = INPUT_TOO_LONG;
    } else if (!text_clean(line)) {
        input->kind = INPUT_BAD_ENCODING;
    } else {
        *input = (struct input){INPUT_LINE, line};
        decoder->line = (struct buf){0};
    }
    line_clear(decoder);
}

static void decoder_edit(struct decoder *decoder, uint8_t byte, struct input *input)
{
    switch (byte) {
    case CONTROL('H'):
    case DEL:
        line_erase_character(decoder);
        break;
    case CONTROL('W'):
        line_erase_word(decoder);
        break;
    case CONTROL('C'):
        input->kind = INPUT_INTERRUPT;
        line_clear(decoder);
        break;
    case CONTROL('U'):
        line_clear(decoder);
        break;
    case CONTROL('D'):
        if (decoder->line.length == 0)
            input->kind = INPUT_QUIT;
        break;
    default:
        if (byte >= ' ' || byte == '\t')
            line_add(decoder, &byte, 1);
    }
}

/* What may follow ESC. Anything else was typed after a lone Esc key, and is kept. */
static bool escape_begin(struct decoder *decoder, uint8_t byte)
{
    if (byte == '[')
        decoder->escape = AFTER_CSI;
    else if (byte == 'O')
        decoder->escape = IN_SEQUENCE;
    else if (strchr("]P_^", byte) != NULL)
        decoder->escape = IN_STRING;
    else if (strchr("()#", byte) != NULL)
        decoder->escape = AWAITING_FINAL;
    else
        return byte >= '@'; /* Alt and a letter, or the end of a string */
    return true;
}

/* True if the byte is part of a key sequence. */
static bool decoder_escape(struct decoder *decoder, uint8_t byte)
{
    enum escape_state state = decoder->escape;

    decoder->escape = byte == ESC ? AFTER_ESC : NO_ESCAPE;
    if (byte == ESC)
        return true;
    if (state == NO_ESCAPE || byte < ' ' || (byte >= DEL && state != IN_STRING))
        return false;
    if (state == AFTER_ESC)
        return escape_begin(decoder, byte);
    if (state == IN_STRING)
        decoder->escape = IN_STRING;
    else if (state == AFTER_CSI && byte == '[') /* the Linux console's function keys */
        decoder->escape = AWAITING_FINAL;
    else if (state != AWAITING_FINAL && byte < '@' && byte != '$') /* rxvt ends some with $ */
        decoder->escape = IN_SEQUENCE;
    return true;
}

static void decoder_data(struct decoder *decoder, uint8_t byte, struct input *input)
{
    /* NUL is padding, so that CR NUL LF is one line end. A CR alone does not wait for its LF. */
    if (byte == '\0')
        return;
    bool after_cr = decoder->after_cr;
    decoder->after_cr = byte == '\r';
    if (byte == '\r' || (byte == '\n' && !after_cr))
        line_end(decoder, input);
    else if (byte != '\n' && !decoder_escape(decoder, byte))
        decoder_edit(decoder, byte, input);
}

static void telnet_command(struct decoder *decoder, uint8_t byte, struct input *input)
{
    decoder->telnet = IN_DATA;
    if (byte == TELNET_IAC) {
        decoder_data(decoder, byte, input);
    } else if (byte >= TELNET_WILL) {
        decoder->verb = byte;
        decoder->telnet = AFTER_VERB;
    } else if (byte == TELNET_SB) {
        decoder->subnegotiated = 0;
        decoder->telnet = IN_SUBNEGOTIATION;
    } else if (byte == TELNET_ERASE_CHARACTER) {
        line_erase_character(decoder);
    } else if (byte == TELNET_ERASE_LINE || byte == TELNET_INTERRUPT || byte == TELNET_BREAK) {
        line_clear(decoder);
    } else if (byte == TELNET_EOF) {
        input->kind = INPUT_QUIT;
    } else if (byte < TELNET_EOF) {
        /* No command: 0xFF was a letter of some other encoding, and spoils the line as such. */
        line_add(decoder, (uint8_t[]){TELNET_IAC}, 1);
        decoder_data(decoder, byte, input);
    }
}

/* Every option is refused. A refusal is never answered, so that two refusers cannot loop. */
static void telnet_option(struct decoder *decoder, uint8_t option, struct input *input)
{
    decoder->telnet = IN_DATA;
    if (decoder->verb != TELNET_WILL && decoder->verb != TELNET_DO)
        return;
    *input = (struct input){
        INPUT_ANSWER,
        .answer = {TELNET_IAC, decoder->verb == TELNET_DO ? TELNET_WONT : TELNET_DONT, option},
        /* After Ctrl-C, telnet discards all output until this answer. */
        .prompt = decoder->verb == TELNET_DO && option == TELNET_TIMING_MARK,
    };
}

static void telnet_subnegotiation(struct decoder *decoder, uint8_t byte, struct input *input)
{
    if (decoder->telnet == AFTER_SUBNEGOTIATION_IAC)
        decoder->telnet = byte == TELNET_SE ? IN_DATA : IN_SUBNEGOTIATION;
    else if (byte == TELNET_IAC)
        decoder->telnet = AFTER_SUBNEGOTIATION_IAC;
    if (++decoder->subnegotiated > SUBNEGOTIATION_MAX)
        input->kind = INPUT_BROKEN;
}

static void decoder_byte(struct decoder *decoder, uint8_t byte, struct input *input)
{
    switch ((enum telnet_state)decoder->telnet) {
    case IN_DATA:
        if (byte == TELNET_IAC)
            decoder->telnet = AFTER_IAC;
        else
            decoder_data(decoder, byte, input);
        break;
    case AFTER_IAC:
        telnet_command(decoder, byte, input);
        break;
    case AFTER_VERB:
        telnet_option(decoder, byte, input);
        break;
    case IN_SUBNEGOTIATION:
    case AFTER_SUBNEGOTIATION_IAC:
        telnet_subnegotiation(decoder, byte, input);
        break;
    }
}

size_t decoder_feed(struct decoder *decoder, const uint8_t *bytes, size_t length,
                    struct input *input)
{
    size_t used = 0;

    input->kind = INPUT_NONE;
    while (used < length && input->kind == INPUT_NONE) {
        /* Plain text, which is nearly everything, goes in by the run. */
        size_t end = used;
        if (decoder->telnet == IN_DATA && decoder->escape == NO_ESCAPE)
            while (end < length && bytes[end] >= ' ' && bytes[end] < DEL)
                end++;
        if (end == used) {
            decoder_byte(decoder, bytes[used++], input);
            continue;
        }
        line_add(decoder, bytes + used, end - used);
        decoder->after_cr = false;
        used = end;
    }
    return used;
}

void decoder_finish(struct decoder *decoder, struct input *input)
{
    input->kind = INPUT_NONE;
    if (decoder->line.length > 0)
        line_end(decoder, input);
}

void decoder_free(struct decoder *decoder)
{
    buf_free(&decoder->line);
}
