/* Makes every kind of call that the recorder models, on three ranks. Rank 1 is 20 ms late for each. */
#define _DEFAULT_SOURCE
#include <mpi.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

static int rank, next, before;
static double sent[4], received[12];

static void be_late(void) {
  MPI_Barrier(MPI_COMM_WORLD);
  usleep(rank == 1 ? 20000 : 0);
}

static void persistent(void) {
  MPI_Request requests[2];
  MPI_Status statuses[2];
  MPI_Recv_init(received, 4, MPI_DOUBLE, before, 1, MPI_COMM_WORLD, requests);
  MPI_Send_init(sent, 4, MPI_DOUBLE, next, 1, MPI_COMM_WORLD, requests + 1);
  for (int turn = 0; turn < 2; turn++) {
    be_late();
    MPI_Startall(2, requests);
    MPI_Waitall(2, requests, statuses);
  }
  MPI_Request_free(requests);
  MPI_Request_free(requests + 1);
}

static void polled(void) {
  MPI_Request requests[2];
  MPI_Status status;
  int done = 0, index;
  be_late();
  MPI_Irecv(received, 4, MPI_DOUBLE, MPI_ANY_SOURCE, MPI_ANY_TAG, MPI_COMM_WORLD, requests);
  MPI_Isend(sent, 1, MPI_DOUBLE, next, 2 + rank, MPI_COMM_WORLD, requests + 1);
  while (!done) {
    MPI_Test(requests, &done, &status);
  }
  MPI_Waitany(2, requests, &index, MPI_STATUS_IGNORE);
  if (status.MPI_TAG != 2 + before) {
    abort();
  }
}

static void probed(void) {
  MPI_Message message;
  be_late();
  if (rank == 1) {
    MPI_Send(sent, 2, MPI_DOUBLE, 2, 7, MPI_COMM_WORLD);
  } else if (rank == 2) {
    MPI_Mprobe(1, 7, MPI_COMM_WORLD, &message, MPI_STATUS_IGNORE);
    MPI_Mrecv(received, 2, MPI_DOUBLE, &message, MPI_STATUS_IGNORE);
  }
}

static void late_receiver(void) {
  be_late();
  if (rank == 0) {
    MPI_Ssend(sent, 3, MPI_DOUBLE, 1, 8, MPI_COMM_WORLD);
  } else if (rank == 1) {
    MPI_Recv(received, 3, MPI_DOUBLE, 0, 8, MPI_COMM_WORLD, MPI_STATUS_IGNORE);
  }
}

static void collectives(void) {
  MPI_Comm pair;
  MPI_Request request;
  MPI_Comm_split(MPI_COMM_WORLD, rank > 0, -rank, &pair);
  be_late();
  MPI_Bcast(sent, 1, MPI_DOUBLE, rank > 0, pair);
  be_late();
  MPI_Iallreduce(sent, received, 1, MPI_DOUBLE, MPI_SUM, MPI_COMM_WORLD, &request);
  MPI_Wait(&request, MPI_STATUS_IGNORE);
  MPI_Allgather(MPI_IN_PLACE, 0, MPI_DATATYPE_NULL, received, 4, MPI_DOUBLE, MPI_COMM_WORLD);
  MPI_Comm_free(&pair);
}

int main(int count, char **words) {
  MPI_Init(&count, &words);
  MPI_Comm_rank(MPI_COMM_WORLD, &rank);
  next = (rank + 1) % 3;
  before = (rank + 2) % 3;
  for (int turn = 0; count > 1 && turn < 30; turn++) {
    be_late();
  }
  if (count > 1) {
    raise(SIGKILL);
  }
  persistent();
  polled();
  probed();
  late_receiver();
  collectives();
  printf("rank %d is done\n", rank);
  return MPI_Finalize();
}
