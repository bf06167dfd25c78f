/*
 * Tells from where MPI was called. A site is the whole chain of callers, since one routine often does all halo updates.
 * Unwinding is slow, so each site remembers where on the stack its return addresses lie, and is known again by them.
 */
#include "recorder.h"

#include <dlfcn.h>
#include <link.h>
#include <string.h>
#include <unistd.h>
#include <unwind.h>

enum { DEPTH = 40, SITES = 4096, FRAMES = 16384, PROBES = 64 };

struct site {
  void *caller;
  void *stack;
  unsigned number;
  int depth;
  uintptr_t addresses[DEPTH];
  const uintptr_t *places[DEPTH];
};

static struct site sites[SITES];
static unsigned site_count;
static const uintptr_t *last_top;

static struct {
  uintptr_t address;
  unsigned number;
} frames[FRAMES];
static unsigned frame_count;

static _Unwind_Reason_Code add_frame(struct _Unwind_Context *context, void *data) {
  struct site *site = data;
  uintptr_t address = _Unwind_GetIP(context);
  const uintptr_t *top = (const uintptr_t *)_Unwind_GetCFA(context);
  if (address != 0 && (site->depth > 0 || address == (uintptr_t)site->caller)) {
    const uintptr_t *place = top - 1;
    while (place > last_top && top - place < 1024 && *place != address) {
      place--;
    }
    site->places[site->depth] = place >= last_top && *place == address ? place : NULL;
    site->addresses[site->depth++] = address;
  }
  last_top = top;
  return site->depth < DEPTH ? _URC_NO_REASON : _URC_END_OF_STACK;
}

static int is_current(const struct site *site) {
  for (int n = 0; n < site->depth; n++) {
    if (site->places[n] && *site->places[n] != site->addresses[n]) {
      return 0;
    }
  }
  return 1;
}

/* The number of a return address, which is written out when it is new. */
static unsigned frame_number(uintptr_t address) {
  static char program[4096];
  size_t slot = address * 0x9e3779b97f4a7c15u >> 40 & (FRAMES - 1);
  if (frames[slot].address != address) {
    Dl_info info = {0};
    struct link_map *object = NULL;
    dladdr1((void *)(address - 1), &info, (void **)&object, RTLD_DL_LINKMAP);
    if (!program[0] && readlink("/proc/self/exe", program, sizeof program - 1) < 0) {
      program[0] = '?';
    }
    put_number(FRAME);
    put_text(!object ? "" : object->l_name[0] ? object->l_name : program);
    put_number(object ? address - 1 - object->l_addr : 0);
    put_text(object && info.dli_sname ? info.dli_sname : "");
    frames[slot].address = address;
    frames[slot].number = frame_count++;
  }
  return frames[slot].number;
}

unsigned find_site(void *caller, void *stack) {
  size_t first = ((uintptr_t)caller ^ (uintptr_t)stack << 20) * 0x9e3779b97f4a7c15u >> 40;
  struct site *site = NULL;
  for (int probe = 0; probe < PROBES; probe++) {
    site = &sites[(first + (size_t)probe) % SITES];
    if (!site->caller) {
      break;
    } else if (site->caller == caller && site->stack == stack && is_current(site)) {
      return site->number;
    }
  }
  if (site->caller) {
    site = &sites[(first + site_count % PROBES) % SITES];
  }
  unsigned numbers[DEPTH];
  *site = (struct site){.caller = caller, .stack = stack, .number = site_count++};
  last_top = __builtin_frame_address(0);
  _Unwind_Backtrace(add_frame, site);
  for (int n = 0; n < site->depth; n++) {
    numbers[n] = frame_number(site->addresses[n]);
  }
  put_number(SITE);
  put_number((uint64_t)site->depth);
  for (int n = 0; n < site->depth; n++) {
    put_number(numbers[n]);
  }
  return site->number;
}
