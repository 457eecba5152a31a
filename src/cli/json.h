#ifndef CLI_JSON_H
#define CLI_JSON_H

/* Prints any bytes as a JSON string that is valid UTF-8 and has no control codes. */
void json_print_string(const char *text);

#endif
