/*
 * Ballast's recorder. Preloaded into an MPI program, it notes each rank's calls in the folder $BALLAST_RECORDING.
 *
 * It defines both MPI_X and PMPI_X, because Fortran's bindings call the latter. All arguments are passed on as whole
 * words, and the library is never linked, so a program with another MPI than this was built for still runs.
 * It sends no message of its own, so no rank can wait for one that is not recorded.
 */
#include "recorder.h"

#include <dlfcn.h>
#include <errno.h>
#include <link.h>
#include <mpi.h>
#include <sched.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>
#include <unistd.h>

typedef intptr_t word;
#define WORDS word a, word b, word c, word d, word e, word f, word g, word h, word i, word j, word k, word l, word m
#define VALUES a, b, c, d, e, f, g, h, i, j, k, l, m
typedef int (*routine)(WORDS);

enum role { INIT, FINALIZE, POINT, PERSISTENT, PROBE, RESTART, FREE, COMPLETE, GROUP_CALL, OTHER };
enum { SHAPES = 8192, BUCKETS = 4096, MOST_REQUESTS = 1 << 20, MOST_GROUPS = 4096 };

/* In nanoseconds: the gap up to which polls count as one wait, and that up to which a rank is taken to keep its core. */
enum { POLLING = 5000, BRIEF = 20000, BETWEEN_WRITES = 200000000 };

struct function {
  const char *name;
  enum role role;
  const char *letters;
  routine next[2];
};

/* The ranks of MPI_COMM_WORLD that a communicator's messages go to. An intercommunicator has the number 0. */
struct group {
  struct group *next;
  unsigned number;
  int size;
  int ranks[];
};

struct request {
  struct request *next;
  MPI_Request handle;
  enum item kind;
  int persistent, active, peer, tag;
  const struct group *group;
  uint64_t bytes, number;
};

struct moment {
  uint64_t wall, processor;
};

static __thread __attribute__((tls_model("initial-exec"))) int inside, is_main_thread;
static unsigned long from_other_threads;
static struct moment last_reading, last_exit, last_poll, idle;
static uint64_t last_write, operations;

static MPI_Group world;
static int group_key;
static struct group *groups;
static const struct group *probed;
static unsigned group_count;

static struct request *requests[BUCKETS];
static int request_count;

/* The call at hand: its function, its arguments, and the numbers that describe what it did. */
static const struct function *current;
static word *arguments;
static uint64_t *items;
static size_t item_count, item_room;
static MPI_Request *handles;
static MPI_Status *statuses;
static size_t request_room;
static uint64_t shapes[SHAPES];

static int search_library(struct dl_phdr_info *object, size_t size, void *data) {
  void **wanted = data;
  void *library = strstr(object->dlpi_name, "libmpi") ? dlopen(object->dlpi_name, RTLD_LAZY | RTLD_NOLOAD) : NULL;
  (void)size;
  wanted[1] = library ? dlsym(library, wanted[0]) : NULL;
  return wanted[1] != NULL;
}

/* Python loads MPI where the usual search does not look. */
static void *find(void *where, const char *name) {
  void *wanted[] = {(void *)name, dlsym(where, name)};
  if (!wanted[1]) {
    dl_iterate_phdr(search_library, wanted);
  }
  return wanted[1];
}

#define REAL(name)                                                 \
  ({                                                               \
    static __typeof__(&PMPI_##name) real;                          \
    real ? real : (real = (__typeof__(real))find(RTLD_NEXT, "PMPI_" #name)); \
  })

static uint64_t read_clock(clockid_t clock) {
  struct timespec time;
  clock_gettime(clock, &time);
  return (uint64_t)time.tv_sec * 1000000000u + (uint64_t)time.tv_nsec;
}

/* The thread's own clock takes a system call, which is saved if it was read a moment ago. */
static struct moment now(void) {
  uint64_t wall = read_clock(CLOCK_MONOTONIC);
  if (wall - last_reading.wall > BRIEF) {
    last_reading = (struct moment){wall, read_clock(CLOCK_THREAD_CPUTIME_ID)};
  }
  return (struct moment){wall, last_reading.processor + wall - last_reading.wall};
}

static uint64_t since(uint64_t start, uint64_t end) { return end > start ? end - start : 0; }

static void *resized(void *memory, size_t bytes) {
  void *larger = realloc(memory, bytes);
  if (!larger) {
    give_up("it is out of memory");
  }
  return larger;
}

static void add(uint64_t number) {
  if (item_count == item_room) {
    uint64_t *more = resized(items, (2 * item_room + 64) * sizeof *items);
    if (!more) {
      return;
    }
    items = more;
    item_room = 2 * item_room + 64;
  }
  items[item_count++] = number;
}

static word *place_of(char letter) {
  const char *found = strchr(current->letters, letter);
  return found ? &arguments[found - current->letters] : NULL;
}

#define HAS(letter) (place_of(letter) != NULL)
#define ARGUMENT(type, letter) ((type)*place_of(letter))

static int forget_on_copy(MPI_Comm old, int key, void *extra, void *in, void *out, int *copied) {
  (void)old, (void)key, (void)extra, (void)in, (void)out;
  *copied = 0;
  return MPI_SUCCESS;
}

static int keep_on_delete(MPI_Comm comm, int key, void *value, void *extra) {
  (void)comm, (void)key, (void)value, (void)extra;
  return MPI_SUCCESS;
}

/* Communicators with the same ranks are one group, which is written once, as runs of consecutive ranks. */
static struct group *known(struct group *group, int is_inter) {
  for (struct group *old = groups; old; old = old->next) {
    if (old->size == group->size && (old->number == 0) == is_inter &&
        !memcmp(old->ranks, group->ranks, (size_t)group->size * sizeof(int))) {
      free(group);
      return old;
    }
  }
  group->next = groups;
  group->number = is_inter ? 0 : ++group_count;
  groups = group;
  if (group_count > MOST_GROUPS) {
    give_up("it has too many different communicators");
  } else if (!is_inter) {
    put_number(GROUP);
    for (int first = 0, end; first < group->size; first = end) {
      for (end = first + 1; end < group->size && group->ranks[end] == group->ranks[end - 1] + 1;) {
        end++;
      }
      put_number((uint64_t)(end - first));
      put_number((uint32_t)group->ranks[first]);
    }
    put_number(0);
  }
  return group;
}

static const struct group *group_of(MPI_Comm comm) {
  struct group *group;
  int found, is_inter, size;
  MPI_Group members;
  REAL(Comm_get_attr)(comm, group_key, &group, &found);
  if (found) {
    return group;
  }
  REAL(Comm_test_inter)(comm, &is_inter);
  (is_inter ? REAL(Comm_remote_group) : REAL(Comm_group))(comm, &members);
  REAL(Group_size)(members, &size);
  group = resized(NULL, sizeof *group + (size_t)size * sizeof(int));
  for (int n = 0; group && n < size; n++) {
    REAL(Group_translate_ranks)(members, 1, &n, world, &group->ranks[n]);
    if (group->ranks[n] == MPI_UNDEFINED) {
      is_inter = 1;
    }
  }
  REAL(Group_free)(&members);
  if (group) {
    group->size = size;
    group = known(group, is_inter != 0);
    REAL(Comm_set_attr)(comm, group_key, group);
  }
  return group;
}

/* A rank of the world, counted from 1. It is 0 for any source, for none, and for a process of another job. */
static uint64_t in_world(const struct group *group, int rank) {
  return rank >= 0 && rank < group->size && group->ranks[rank] >= 0 ? (uint64_t)group->ranks[rank] + 1 : 0;
}

static uint64_t bytes_of(const struct group *group) {
  int in_place = HAS('b') && ARGUMENT(void *, 'b') == MPI_IN_PLACE;
  char count_letter = in_place ? 'N' : 'n';
  uint64_t count = HAS(count_letter) ? (uint64_t)ARGUMENT(int, count_letter) : 0;
  MPI_Count size = 0;
  for (int n = 0; HAS('V') && n < group->size; n++) {
    count += (uint64_t)ARGUMENT(const int *, 'V')[n];
  }
  if (count > 0) {
    REAL(Type_size_x)(ARGUMENT(MPI_Datatype, in_place ? 'T' : 't'), &size);
  }
  return count * (uint64_t)size / (HAS('V') ? (uint64_t)group->size : 1);
}

static void begin(struct request *request) {
  request->active = 1;
  request->number = operations++;
  add(request->kind);
  add(request->group->number);
  add(in_world(request->group, request->peer));
  add((uint32_t)request->tag);
  add(request->bytes);
}

static void finish(struct request *request, const MPI_Status *status) {
  int cancelled = 0;
  if (request->kind == RECEIVE) {
    REAL(Test_cancelled)(status, &cancelled);
  }
  int received = request->kind == RECEIVE && !cancelled && request->peer != MPI_PROC_NULL;
  request->active = 0;
  add(DONE);
  add(operations - 1 - request->number);
  add(received ? in_world(request->group, status->MPI_SOURCE) : 0);
  add(received ? (uint32_t)status->MPI_TAG : 0);
  add(0);
}

/* Where a request is listed, or would be. Open MPI gives many finished sends one handle, so the oldest comes first. */
static struct request **link_to(MPI_Request handle, int for_a_new_one) {
  struct request **link = &requests[(uint64_t)(uintptr_t)handle * 0x9e3779b97f4a7c15u >> 40 & (BUCKETS - 1)];
  while (*link && (for_a_new_one || (*link)->handle != handle)) {
    link = &(*link)->next;
  }
  return link;
}

static void forget(struct request **link) {
  struct request *request = *link;
  *link = request->next;
  free(request);
  request_count--;
}

static void issue(struct request request) {
  request.persistent = current->role == PERSISTENT;
  if (!request.persistent) {
    begin(&request);
  }
  if (!HAS('r')) {
    finish(&request, HAS('S') ? ARGUMENT(MPI_Status *, 'S') : NULL);
  } else if (++request_count > MOST_REQUESTS) {
    give_up("it has too many open requests");
  } else {
    struct request *kept = resized(NULL, sizeof request);
    request.handle = *ARGUMENT(MPI_Request *, 'r');
    if (kept) {
      *kept = request;
      *link_to(request.handle, 1) = kept;
    }
  }
}

static void complete(int index, int position) {
  struct request **link = link_to(handles[index], 0);
  if (*link && (*link)->active) {
    finish(*link, ARGUMENT(MPI_Status *, HAS('A') ? 'A' : 'S') + position);
  }
  if (*link && !(*link)->persistent) {
    forget(link);
  }
}

static int listed_requests(void) { return HAS('k') ? ARGUMENT(int, 'k') : HAS('Q'); }

/* Keeps the handles, which the call will clear, and asks for the statuses that the program would ignore. */
static void prepare(void) {
  size_t count = listed_requests() > 0 ? (size_t)listed_requests() : 0;
  if (count + 1 > request_room) {
    request_room = 2 * (count + 1);
    handles = resized(handles, request_room * sizeof *handles);
    statuses = resized(statuses, request_room * sizeof *statuses);
  }
  if (recording && count > 0 && ARGUMENT(void *, 'Q')) {
    memcpy(handles, ARGUMENT(void *, 'Q'), count * sizeof *handles);
  }
  word *status = HAS('A') ? place_of('A') : place_of('S');
  if (recording && status && (MPI_Status *)*status == (HAS('A') ? MPI_STATUSES_IGNORE : MPI_STATUS_IGNORE)) {
    *status = (word)statuses;
  }
}

/* False for a poll that found nothing. */
static int note_completions(void) {
  if (HAS('f') && !*ARGUMENT(int *, 'f')) {
    return 0;
  }
  int count = HAS('O') ? *ARGUMENT(int *, 'O') : HAS('i') ? *ARGUMENT(int *, 'i') >= 0 : listed_requests();
  for (int n = 0; n < count; n++) {
    complete(HAS('I') ? ARGUMENT(int *, 'I')[n] : HAS('i') ? *ARGUMENT(int *, 'i') : n, n);
  }
  return count != 0 || !HAS('O');
}

/* Describes a call that has succeeded. False if it is no event of its own. */
static int note(void) {
  const struct group *group = HAS('c') ? group_of(ARGUMENT(MPI_Comm, 'c')) : probed;
  if (current->role == PROBE) {
    probed = group;
    return 0;
  } else if (current->role == COMPLETE) {
    return note_completions();
  }
  for (int n = 0; n < listed_requests(); n++) {
    struct request **link = link_to(handles[n], 0);
    if (*link) {
      current->role == FREE ? forget(link) : begin(*link);
    }
  }
  if (group && HAS('d')) {
    issue((struct request){.kind = SEND, .group = group, .peer = ARGUMENT(int, 'd'), .tag = ARGUMENT(int, 'g'),
                           .bytes = bytes_of(group)});
  }
  if (group && (HAS('s') || HAS('m'))) {
    issue((struct request){.kind = RECEIVE, .group = group, .peer = HAS('s') ? ARGUMENT(int, 's') : MPI_ANY_SOURCE});
  }
  if (group && current->role == GROUP_CALL && group->number) {
    issue((struct request){.kind = COLLECTIVE, .group = group, .peer = HAS('o') ? ARGUMENT(int, 'o') : -1,
                           .bytes = bytes_of(group)});
  }
  return current->role != PERSISTENT && current->role != FREE;
}

/* The work since the last call. Polls and probes are waiting, and count as the start of the call that follows them. */
static void put_work(struct moment entry) {
  put_number(since(last_exit.wall + idle.wall, entry.wall));
  put_number(since(last_exit.processor + idle.processor, entry.processor));
}

/* Calls repeat, so each different one is written once as a shape, and then only by its number and its times. */
static void put_call(unsigned site, struct moment entry, struct moment exit) {
  uint64_t hash = (uintptr_t)current * 0x9e3779b97f4a7c15u + site;
  for (size_t n = 0; n <= item_count; n++) {
    hash = (hash ^ hash >> 29) * 0xbf58476d1ce4e5b9u + (n < item_count ? items[n] : 0);
  }
  size_t slot = hash >> 40 & (SHAPES - 1);
  if (shapes[slot] != hash) {
    shapes[slot] = hash;
    put_number(SHAPE);
    put_number(slot);
    put_text(current->name + 1);
    put_number(current->role != OTHER && (current->role != GROUP_CALL || item_count > 0));
    put_number(site);
    put_number(item_count);
    for (size_t n = 0; n < item_count; n++) {
      put_number(items[n]);
    }
  }
  put_number(FIRST_CALL + slot);
  put_work(entry);
  put_number(exit.wall - entry.wall + idle.wall);
  last_exit = exit;
  idle = last_poll = (struct moment){0, 0};
  if (exit.wall - last_write > BETWEEN_WRITES) {
    last_write = exit.wall;
    flush_output();
  }
}

static void start(void) {
  const char *folder = getenv("BALLAST_RECORDING");
  void *open_mpi_world = find(RTLD_DEFAULT, "ompi_mpi_comm_world");
  char host[256] = "";
  int rank, ranks;
#ifdef OPEN_MPI
  MPI_Comm all = open_mpi_world;
  int suits = open_mpi_world != NULL;
#else
  MPI_Comm all = MPI_COMM_WORLD;
  int suits = open_mpi_world == NULL;
#endif
  if (!folder || !suits) {
    give_up(folder ? "the recorder was built with the mpicc of another MPI" : "BALLAST_RECORDING names no folder");
    return;
  }
  REAL(Comm_rank)(all, &rank);
  REAL(Comm_size)(all, &ranks);
  REAL(Comm_group)(all, &world);
  REAL(Comm_create_keyval)(forget_on_copy, keep_on_delete, &group_key, NULL);
  open_output(folder, rank);
  gethostname(host, sizeof host - 1);
  is_main_thread = 1;
  last_exit = now();
  put_number(START);
  put_number((uint64_t)ranks);
  put_text(host);
  put_number(last_exit.wall);
  put_number(read_clock(CLOCK_REALTIME));
  cpu_set_t processors;
  int is_bound = sched_getaffinity(0, sizeof processors, &processors) == 0;
  for (int n = 0; n < CPU_SETSIZE; n++) {
    if (!is_bound || CPU_ISSET(n, &processors)) {
      put_number((uint64_t)n + 1);
    }
  }
  put_number(0);
  flush_output();
}

static void end(void) {
  put_number(END);
  put_work(now());
  put_number(from_other_threads);
  flush_output();
  recording = 0;
}

static int call(routine next, const word *w) {
  return next(w[0], w[1], w[2], w[3], w[4], w[5], w[6], w[7], w[8], w[9], w[10], w[11], w[12]);
}

static int record(routine next, void *caller) {
  int error = errno;
  struct moment entry = now();
  prepare();
  errno = error;
  int result = call(next, arguments);
  error = errno;
  item_count = 0;
  if (result == MPI_SUCCESS && recording) {
    int is_event = note();
    unsigned site = is_event ? find_site(caller, arguments) : 0;
    struct moment exit = now();
    if (last_poll.wall && since(last_poll.processor, entry.processor) < POLLING) {
      entry = last_poll;
    }
    if (is_event) {
      put_call(site, entry, exit);
    } else if (current->role == PROBE || current->role == COMPLETE) {
      idle.wall += exit.wall - entry.wall;
      idle.processor += since(entry.processor, exit.processor);
      last_poll = exit;
    }
  }
  errno = error;
  return result;
}

static int intercept(struct function *function, int plain, word *values, void *caller) {
  routine next = __atomic_load_n(&function->next[plain], __ATOMIC_RELAXED);
  if (!next) {
    next = (routine)find(RTLD_NEXT, function->name + plain);
    __atomic_store_n(&function->next[plain], next, __ATOMIC_RELAXED);
  }
  if (!next) {
    return MPI_ERR_OTHER;
  } else if (inside || (!recording && function->role != INIT)) {
    return call(next, values);
  }
  int result;
  inside = 1;
  if (function->role == INIT) {
    if ((result = call(next, values)) == MPI_SUCCESS) {
      start();
    }
  } else if (!is_main_thread) {
    __atomic_add_fetch(&from_other_threads, 1, __ATOMIC_RELAXED);
    result = call(next, values);
  } else if (function->role == FINALIZE) {
    end();
    result = call(next, values);
  } else {
    current = function;
    arguments = values;
    result = record(next, caller);
  }
  inside = 0;
  return result;
}

#define ENTRY(symbol, name, plain)                                                      \
  int entry_##symbol(WORDS) __asm__(#symbol);                                           \
  int entry_##symbol(WORDS) {                                                           \
    word values[] = {VALUES};                                                           \
    return intercept(&function_##name, plain, values, __builtin_return_address(0));     \
  }
#define CALL(name, role, letters)                                                       \
  static struct function function_##name = {"PMPI_" #name, role, letters, {NULL, NULL}}; \
  ENTRY(PMPI_##name, name, 0)                                                           \
  ENTRY(MPI_##name, name, 1)
#include "calls.h"
