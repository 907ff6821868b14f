/* Three layers, each passing on the bytes that are not its own: telnet (RFC 854), key sequences
 * (ECMA-48), and the editor. */
#include "net/net.h"

enum {
    TELNET_EOF = 236,
    TELNET_BREAK = 243,
    TELNET_INTERRUPT,
    TELNET_ERASE_CHARACTER = 247,
    TELNET_ERASE_LINE
};
enum { SUBNEGOTIATION_MAX = 512 };

enum telnet_state { IN_DATA, AFTER_IAC, AFTER_VERB, IN_SUBNEGOTIATION, AFTER_SUBNEGOTIATION_IAC };
enum escape_state { NO_ESCAPE, AFTER_ESC, AFTER_CSI, IN_SEQUENCE, AWAITING_FINAL, IN_STRING };

enum { ESC = 0x1b, DEL = 0x7f };

static void line_clear(struct decoder *decoder)
{
    editor_clear(&decoder->editor);
    decoder->escape = NO_ESCAPE;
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
    if (decoder->escape == IN_SEQUENCE)
        editor_insert(&decoder->editor, decoder->sequence, decoder->sequence_length);
    char *line = buf_string(&decoder->editor.line);

    if (line_is_http(line)) {
        input->kind = INPUT_HTTP;
    } else if (decoder->editor.overflowed) {
        input->kind = INPUT_TOO_LONG;
    } else if (!text_clean(line)) {
        input->kind = INPUT_BAD_ENCODING;
    } else {
        *input = (struct input){INPUT_LINE, line};
        decoder->editor.line = (struct buf){0};
    }
    line_clear(decoder);
}

static void decoder_key(struct decoder *decoder, int key, struct input *input)
{
    struct editor *editor = &decoder->editor;
    bool empty = editor->line.length == 0;
    bool chooses = decoder->reports_keys && (key == '\t' || (key == ' ' && empty));

    if (decoder->reports_keys)
        *input = (struct input){INPUT_KEY, .key = key};
    if (key == CONTROL('C')) {
        input->kind = INPUT_INTERRUPT;
        line_clear(decoder);
    } else if (key == CONTROL('D') && empty) {
        input->kind = INPUT_QUIT;
    } else if (!chooses && key < KEY_TEXT && key != DEL && (key >= ' ' || key == '\t')) {
        editor_insert(editor, &(uint8_t){(uint8_t)key}, 1);
    } else {
        editor_press(editor, key);
    }
}

static int escape_key(const struct decoder *decoder, uint8_t final)
{
    static const int numbered[] = {KEY_HOME,    KEY_OTHER,     KEY_DELETE, KEY_END,
                                   KEY_PAGE_UP, KEY_PAGE_DOWN, KEY_HOME,   KEY_END};
    unsigned number =
        decoder->sequence_length == 1 ? decoder->sequence[0] - (unsigned)'1' : UINT_MAX;

    if (final >= 'A' && final <= 'D')
        return KEY_UP + final - 'A';
    if (final == 'H' || final == 'F')
        return final == 'H' ? KEY_HOME : KEY_END;
    return final == '~' && number < COUNT_OF(numbered) ? numbered[number] : KEY_OTHER;
}

/* A terminal that edits lines itself lets Backspace take the end off a key's sequence, and what is
 * typed next then follows its start. So what ends as no key does is text. */
static bool escape_continue(struct decoder *decoder, uint8_t byte, struct input *input)
{
    bool parameter = byte >= '0' && byte < '@';
    bool final = byte == '$' ||
                 (byte >= '@' && byte < DEL && (decoder->sequence_length > 0 || !islower(byte)));

    if (parameter && decoder->sequence_length < sizeof decoder->sequence) {
        decoder->sequence[decoder->sequence_length++] = byte;
        decoder->escape = IN_SEQUENCE;
    } else if (final) {
        decoder_key(decoder, escape_key(decoder, byte), input);
    } else if (parameter && memchr(decoder->sequence, ';', sizeof decoder->sequence) != NULL) {
        decoder->escape = IN_SEQUENCE; /* a terminal's long report */
    } else {
        editor_insert(&decoder->editor, decoder->sequence, decoder->sequence_length);
        return false;
    }
    return true;
}

/* What may follow ESC. Anything else was typed after a lone Esc key, and is kept. */
static bool escape_begin(struct decoder *decoder, uint8_t byte)
{
    decoder->sequence_length = 0;
    if (byte == '[')
        decoder->escape = AFTER_CSI;
    else if (byte == 'O')
        decoder->escape = IN_SEQUENCE;
    else if (strchr("]P_^", byte) != NULL)
        decoder->escape = IN_STRING;
    else if (strchr("()#", byte) != NULL)
        decoder->escape = AWAITING_FINAL;
    else
        return byte == '\\'; /* the end of a string */
    return true;
}

/* True if the byte is part of a key sequence. */
static bool decoder_escape(struct decoder *decoder, uint8_t byte, struct input *input)
{
    enum escape_state state = decoder->escape;

    decoder->escape = NO_ESCAPE;
    if (state == AFTER_CSI && byte == '[') { /* the Linux console's function keys */
        decoder->escape = AWAITING_FINAL;
        return true;
    }
    if ((state == AFTER_CSI || state == IN_SEQUENCE) && escape_continue(decoder, byte, input))
        return true;
    if (byte == ESC)
        decoder->escape = AFTER_ESC;
    else if (state == IN_STRING && byte >= ' ')
        decoder->escape = IN_STRING;
    else if (byte < ' ' || byte >= DEL)
        return false;
    else
        return state == AWAITING_FINAL || (state == AFTER_ESC && escape_begin(decoder, byte));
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
    else if (byte != '\n' && !decoder_escape(decoder, byte, input))
        decoder_key(decoder, byte, input);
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
        decoder_key(decoder, DEL, input);
    } else if (byte == TELNET_ERASE_LINE || byte == TELNET_INTERRUPT || byte == TELNET_BREAK) {
        line_clear(decoder);
        decoder_key(decoder, KEY_OTHER, input);
    } else if (byte == TELNET_EOF) {
        input->kind = INPUT_QUIT;
    } else if (byte < TELNET_EOF) {
        /* No command: 0xFF was a letter of some other encoding, and spoils the line as such. */
        editor_insert(&decoder->editor, (uint8_t[]){TELNET_IAC}, 1);
        decoder_data(decoder, byte, input);
    }
}

/* Each offer comes with its refusal, which the caller may replace. A refusal is never answered, so
 * that two refusers cannot loop. */
static void telnet_option(struct decoder *decoder, uint8_t option, struct input *input)
{
    decoder->telnet = IN_DATA;
    if (decoder->verb == TELNET_WONT && (option == TELNET_SIZE || option == TELNET_TYPE))
        *input = (struct input){option == TELNET_SIZE ? INPUT_SIZE : INPUT_TYPE};
    if (decoder->verb != TELNET_WILL && decoder->verb != TELNET_DO)
        return;
    *input = (struct input){
        INPUT_ANSWER,
        .answer = {TELNET_IAC, decoder->verb == TELNET_DO ? TELNET_WONT : TELNET_DONT, option},
        /* After Ctrl-C, telnet discards all output until this answer. */
        .prompt = decoder->verb == TELNET_DO && option == TELNET_TIMING_MARK,
    };
}

static void telnet_report(const uint8_t *option, size_t length, struct input *input)
{
    if (length == 5 && option[0] == TELNET_SIZE)
        *input = (struct input){INPUT_SIZE, .columns = option[1] << 8 | option[2],
                                .rows = option[3] << 8 | option[4]};
    else if (length >= 2 && option[0] == TELNET_TYPE)
        *input =
            (struct input){INPUT_TYPE, .dumb = length == 6 && strncasecmp((const char *)option + 2,
                                                                          "dumb", 4) == 0};
}

static void telnet_subnegotiation(struct decoder *decoder, uint8_t byte, struct input *input)
{
    bool escaped = decoder->telnet == AFTER_SUBNEGOTIATION_IAC;

    decoder->telnet = IN_SUBNEGOTIATION;
    if (escaped && byte == TELNET_SE) {
        decoder->telnet = IN_DATA;
        telnet_report(decoder->option, decoder->subnegotiated, input);
    } else if (!escaped && byte == TELNET_IAC) {
        decoder->telnet = AFTER_SUBNEGOTIATION_IAC;
    } else if (decoder->subnegotiated++ < sizeof decoder->option) {
        decoder->option[decoder->subnegotiated - 1] = byte;
    } else if (decoder->subnegotiated > SUBNEGOTIATION_MAX) {
        input->kind = INPUT_BROKEN;
    }
}

static void decoder_byte(struct decoder *decoder, uint8_t byte, struct input *input)
{
    switch ((enum telnet_state)decoder->telnet) {
    case IN_DATA:
        if (byte == TELNET_IAC && !decoder->no_telnet)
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
        if (decoder->telnet == IN_DATA && decoder->escape == NO_ESCAPE && bytes[used] != ' ')
            while (end < length && bytes[end] >= ' ' && bytes[end] < DEL)
                end++;
        if (end == used) {
            decoder_byte(decoder, bytes[used++], input);
            continue;
        }
        editor_insert(&decoder->editor, bytes + used, end - used);
        decoder->after_cr = false;
        used = end;
        if (decoder->reports_keys)
            *input = (struct input){INPUT_KEY, .key = KEY_TEXT};
    }
    return used;
}

void decoder_finish(struct decoder *decoder, struct input *input)
{
    input->kind = INPUT_NONE;
    if (decoder->editor.line.length > 0)
        line_end(decoder, input);
}

void decoder_free(struct decoder *decoder)
{
    editor_clear(&decoder->editor);
}
