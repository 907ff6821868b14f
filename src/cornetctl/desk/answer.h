/* The desk's HTTP answers. Each carries the same headers as the game's, and ends its request. */
#pragma once

#include <event2/http.h>

#include "cornetctl/desk/call.h"
#include "render/assets.h"

/* Before the answer. */
void answer_add_header(struct evhttp_request *request, const char *name, const char *value);

void answer_bytes(struct evhttp_request *request, int status, const char *type, const void *bytes,
                  size_t length);
void answer_text(struct evhttp_request *request, int status, const char *type, const char *text);

/* `version` is the one asked for, or NULL. */
void answer_asset(struct evhttp_request *request, const struct asset *asset, const char *version);

/* Releases `json`. */
void answer_json(struct evhttp_request *request, int status, json_t *json);

/* With what a call that has run came to. */
void answer_call(struct evhttp_request *request, struct call *call);
