/* Writes one rank's file, in blocks that each have a checksum. After any failure the program goes on unrecorded. */
#include "recorder.h"

#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <string.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <unistd.h>

enum { HEAD = 12, BLOCK = 1 << 16 };

int recording;

static int file = -1;
static int own_rank;
static pid_t own_process;
static unsigned char block[HEAD + BLOCK];
static size_t used;
static uint64_t written;
static uint32_t checksums[256];

void give_up(const char *reason) {
  if (recording || own_rank == 0) {
    fprintf(stderr, "ballast: rank %d goes on unrecorded: %s\n", own_rank, reason);
  }
  recording = 0;
}

static void write_all(const void *bytes, size_t count) {
  struct rlimit limit;
  /* A write past this limit would end the program with a signal. */
  if (getrlimit(RLIMIT_FSIZE, &limit) == 0 && limit.rlim_cur != RLIM_INFINITY && written + count > limit.rlim_cur) {
    give_up("its file has reached the limit of ulimit -f");
  }
  for (size_t done = 0; recording && done < count;) {
    ssize_t more = write(file, (const char *)bytes + done, count - done);
    if (more > 0) {
      done += (size_t)more;
    } else if (errno != EINTR) {
      give_up(strerror(errno));
    }
  }
  written += count;
}

void open_output(const char *folder, int rank) {
  static const char version[] = "ballast recording 1\n";
  char name[4200];
  own_rank = rank;
  own_process = getpid();
  mkdir(folder, 0777);
  snprintf(name, sizeof name, "%s/rank-%d", folder, rank);
  file = open(name, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0666);
  if (file < 0) {
    size_t end = strlen(name);
    snprintf(name + end, sizeof name - end, ": %s", strerror(errno));
    give_up(name);
    return;
  }
  /* This is the table of CRC-32. The C library has none, and zlib may be missing on a cluster's nodes. */
  for (uint32_t n = 0; n < 256; n++) {
    checksums[n] = n;
    for (int bit = 0; bit < 8; bit++) {
      checksums[n] = (checksums[n] >> 1) ^ (checksums[n] & 1 ? 0xedb88320u : 0);
    }
  }
  recording = 1;
  write_all(version, sizeof version - 1);
}

static void set_word(int offset, uint32_t value) {
  for (int n = 0; n < 4; n++) {
    block[offset + n] = (unsigned char)(value >> (24 - 8 * n));
  }
}

/* A program that exits without MPI_Finalize comes here too. A child that it has forked must write nothing. */
__attribute__((destructor)) void flush_output(void) {
  if (recording && used > 0 && getpid() == own_process) {
    uint32_t sum = 0xffffffffu;
    set_word(4, (uint32_t)own_rank);
    set_word(8, (uint32_t)used);
    for (size_t n = 4; n < HEAD + used; n++) {
      sum = checksums[(sum ^ block[n]) & 0xff] ^ (sum >> 8);
    }
    set_word(0, ~sum);
    write_all(block, HEAD + used);
  }
  used = 0;
}

static void put_byte(unsigned char byte) {
  block[HEAD + used++] = byte;
  if (used == BLOCK) {
    flush_output();
  }
}

void put_number(uint64_t number) {
  for (; number >= 0x80; number >>= 7) {
    put_byte((unsigned char)(number | 0x80));
  }
  put_byte((unsigned char)number);
}

void put_text(const char *text) {
  put_number(strlen(text));
  for (; *text; text++) {
    put_byte((unsigned char)*text);
  }
}
