/* What the parts of Ballast's recorder share. docs/record.md describes the file that it writes. */
#ifndef BALLAST_RECORDER_H
#define BALLAST_RECORDER_H

#define _GNU_SOURCE
#include <stddef.h>
#include <stdint.h>

#pragma GCC visibility push(hidden)

enum record { START = 1, FRAME, SITE, GROUP, SHAPE, END, FIRST_CALL = 8 };
enum item { SEND = 1, RECEIVE, COLLECTIVE, DONE };

/* output.c */
extern int recording;
void open_output(const char *folder, int rank);
void give_up(const char *reason);
void put_number(uint64_t number);
void put_text(const char *text);
void flush_output(void);

/* sites.c */
unsigned find_site(void *caller, void *stack);

#pragma GCC visibility pop

#endif
