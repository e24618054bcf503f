#include "backends/support/json.h"

#include "backends/support/utf8.h"

static void escape_ascii(buffer *out, char c)
{
    static const char plain[] = "\"\\\n\r\t", letters[] = "\"\\nrt";
    const char *known = memchr(plain, c, sizeof plain - 1);
    if (known)
        buffer_printf(out, "\\%c", letters[known - plain]);
    else
        buffer_printf(out, "\\u%04x", (unsigned)c);
}

/* Appends the first character of `bytes`, which is not plain ASCII, and returns its length. */
static size_t append_special(buffer *out, const char *bytes, size_t length)
{
    utf8_character c = utf8_decode(bytes, length);
    if (!c.valid)
        buffer_text(out, UTF8_REPLACEMENT);
    else if (c.length > 1)
        buffer_bytes(out, bytes, c.length);
    else
        escape_ascii(out, bytes[0]);
    return c.length;
}

static bool is_plain(unsigned char c)
{
    return c >= 0x20 && c < 0x80 && c != '"' && c != '\\';
}

void json_quote(buffer *out, const char *bytes, size_t length)
{
    buffer_char(out, '"');
    for (size_t i = 0; i < length;) {
        size_t start = i;
        while (i < length && is_plain((unsigned char)bytes[i]))
            i++;
        buffer_bytes(out, bytes + start, i - start);
        if (i < length)
            i += append_special(out, bytes + i, length - i);
    }
    buffer_char(out, '"');
}

buffer *json_raw(json_writer *json)
{
    if (json->after_value)
        buffer_char(json->out, ',');
    json->after_value = true;
    return json->out;
}

static void begin(json_writer *json, char bracket)
{
    buffer_char(json_raw(json), bracket);
    json->after_value = false;
}

static void end(json_writer *json, char bracket)
{
    buffer_char(json->out, bracket);
    json->after_value = true;
}

void json_begin_object(json_writer *json)
{
    begin(json, '{');
}

void json_end_object(json_writer *json)
{
    end(json, '}');
}

void json_begin_array(json_writer *json)
{
    begin(json, '[');
}

void json_end_array(json_writer *json)
{
    end(json, ']');
}

json_writer *json_key(json_writer *json, const char *key)
{
    json_bytes(json, key, strlen(key));
    buffer_char(json->out, ':');
    json->after_value = false;
    return json;
}

void json_nothing(json_writer *json)
{
    buffer_text(json_raw(json), "null");
}

void json_bool(json_writer *json, bool truth)
{
    buffer_text(json_raw(json), truth ? "true" : "false");
}

void json_int(json_writer *json, int64_t number)
{
    buffer_int(json_raw(json), number);
}

void json_bytes(json_writer *json, const char *bytes, size_t length)
{
    json_quote(json_raw(json), bytes, length);
}

void json_text(json_writer *json, const char *text)
{
    if (text)
        json_bytes(json, text, strlen(text));
    else
        json_nothing(json);
}

void json_printed_value(json_writer *json, const td_value *value)
{
    if (!value) {
        json_nothing(json);
        return;
    }
    buffer text = { 0 };
    buffer_value(&text, value);
    json_bytes(json, text.bytes, text.length);
    buffer_free(&text);
}

void json_location(json_writer *json, td_location location)
{
    if (!location.file) {
        json_nothing(json);
        return;
    }
    json_begin_object(json);
    json_text(json_key(json, "file"), location.file);
    json_int(json_key(json, "line"), location.line);
    json_int(json_key(json, "column"), location.column);
    json_end_object(json);
}
