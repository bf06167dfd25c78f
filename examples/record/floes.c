/*
 * A small grid program to record: columns of ice cost more than open water, and a solver follows in each step.
 *
 * Usage: floes STEPS X-CUTS Y-CUTS, as in: floes 50 120,240 150
 * The cuts part the 360 x 300 grid into one rectangle for each rank; - is no cut.
 */
#include <math.h>
#include <mpi.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { NX = 360, NY = 300, MOST_CUTS = 64, ITERATIONS = 8 };

static int first_i, first_j, nx, ny;
static int neighbours[4];
static MPI_Datatype column;

#define AT(field, i, j) field[((j) + 1) * (nx + 2) + (i) + 1]

static int is_icy(int i, int j) { return (i - 90) * (i - 90) + (j - 240) * (j - 240) < 120 * 120; }

static int read_cuts(char *text, int *cuts, int size) {
  int count = 1;
  cuts[0] = 0;
  for (char *cut = strtok(text, ",-"); cut && count < MOST_CUTS; cut = strtok(NULL, ",")) {
    cuts[count++] = atoi(cut);
  }
  cuts[count] = size;
  return count;
}

static void update_halo(double *field) {
  double *sent[] = {&AT(field, 0, 0), &AT(field, nx - 1, 0), &AT(field, 0, 0), &AT(field, 0, ny - 1)};
  double *received[] = {&AT(field, -1, 0), &AT(field, nx, 0), &AT(field, 0, -1), &AT(field, 0, ny)};
  MPI_Request requests[8];
  MPI_Status statuses[8];
  int count = 0;
  for (int side = 0; side < 4; side++) {
    if (neighbours[side] != MPI_PROC_NULL) {
      MPI_Datatype type = side < 2 ? column : MPI_DOUBLE;
      int length = side < 2 ? 1 : nx;
      MPI_Irecv(received[side], length, type, neighbours[side], 0, MPI_COMM_WORLD, &requests[count++]);
      MPI_Isend(sent[side], length, type, neighbours[side], 0, MPI_COMM_WORLD, &requests[count++]);
    }
  }
  MPI_Waitall(count, requests, statuses);
}

static void thermodynamics(double *heat) {
  for (int j = 0; j < ny; j++) {
    for (int i = 0; i < nx; i++) {
      for (int layer = is_icy(first_i + i, first_j + j) ? 24 : 2; layer > 0; layer--) {
        AT(heat, i, j) = sqrt(AT(heat, i, j) + layer);
      }
    }
  }
  update_halo(heat);
}

static double solve(const double *heat, double *flow) {
  double sum = 0;
  for (int iteration = 0; iteration < ITERATIONS; iteration++) {
    for (int j = 0; j < ny; j++) {
      for (int i = 0; i < nx; i++) {
        double around = AT(flow, i - 1, j) + AT(flow, i + 1, j) + AT(flow, i, j - 1) + AT(flow, i, j + 1);
        sum += AT(flow, i, j) = (around + AT(heat, i, j)) / 5;
      }
    }
    update_halo(flow);
  }
  MPI_Allreduce(MPI_IN_PLACE, &sum, 1, MPI_DOUBLE, MPI_SUM, MPI_COMM_WORLD);
  return sum;
}

int main(int count, char **words) {
  int rank, ranks, x[MOST_CUTS + 1], y[MOST_CUTS + 1];
  MPI_Init(&count, &words);
  MPI_Comm_rank(MPI_COMM_WORLD, &rank);
  MPI_Comm_size(MPI_COMM_WORLD, &ranks);
  int columns = count == 4 ? read_cuts(words[2], x, NX) : 0;
  int rows = count == 4 ? read_cuts(words[3], y, NY) : 0;
  if (columns * rows != ranks) {
    fprintf(stderr, "usage: floes STEPS X-CUTS Y-CUTS, with one rectangle for each rank\n");
    MPI_Finalize();
    return 2;
  }
  int across = rank % columns, up = rank / columns;
  first_i = x[across], nx = x[across + 1] - first_i;
  first_j = y[up], ny = y[up + 1] - first_j;
  neighbours[0] = across > 0 ? rank - 1 : MPI_PROC_NULL;
  neighbours[1] = across + 1 < columns ? rank + 1 : MPI_PROC_NULL;
  neighbours[2] = up > 0 ? rank - columns : MPI_PROC_NULL;
  neighbours[3] = up + 1 < rows ? rank + columns : MPI_PROC_NULL;
  MPI_Type_vector(ny, 1, nx + 2, MPI_DOUBLE, &column);
  MPI_Type_commit(&column);
  double *heat = calloc((size_t)(nx + 2) * (size_t)(ny + 2), sizeof(double));
  double *flow = calloc((size_t)(nx + 2) * (size_t)(ny + 2), sizeof(double));
  MPI_Barrier(MPI_COMM_WORLD);
  double start = MPI_Wtime(), sum = 0;
  for (int step = atoi(words[1]); step > 0; step--) {
    thermodynamics(heat);
    sum = solve(heat, flow);
  }
  if (rank == 0) {
    printf("time loop: %.4f s, sum %g\n", MPI_Wtime() - start, sum);
  }
  MPI_Type_free(&column);
  MPI_Finalize();
  return 0;
}
