! A small grid program to record: chemistry costs more in icy cells, and diffusion more in the open water.
!
! Usage: tracers STEPS CUT...
! The cuts part the 300 rows of the 360 x 300 grid into one strip for each rank. The grid is cyclic from south to north.
! Compile it with -DMPIF_H or -DUSE_MPI for those bindings; it takes mpi_f08 otherwise.
program tracers
#if defined(USE_MPI)
  use mpi
#elif !defined(MPIF_H)
  use mpi_f08
#endif
  implicit none
#if defined(MPIF_H)
  include 'mpif.h'
#endif
  integer, parameter :: nx = 360, ny = 300
  integer :: rank, ranks, error, first, last, step
  double precision, allocatable :: salt(:, :)
  double precision :: start, own, total

  call MPI_Init(error)
  call MPI_Comm_rank(MPI_COMM_WORLD, rank, error)
  call MPI_Comm_size(MPI_COMM_WORLD, ranks, error)
  if (command_argument_count() /= ranks) error stop 'usage: tracers STEPS CUT..., with one strip for each rank'
  first = 0
  last = ny - 1
  if (rank > 0) first = argument(rank + 1)
  if (rank < ranks - 1) last = argument(rank + 2) - 1
  allocate (salt(0:nx - 1, first - 1:last + 1), source=1d0)
  call MPI_Barrier(MPI_COMM_WORLD, error)
  start = MPI_Wtime()
  do step = 1, argument(1)
    call work(20, 1)
    call exchange_rows()
    call work(1, 8)
    call exchange_rows()
    if (mod(step, 5) == 0) then
      own = sum(salt(:, first:last))
      call MPI_Allreduce(own, total, 1, MPI_DOUBLE_PRECISION, MPI_SUM, MPI_COMM_WORLD, error)
    end if
  end do
  if (rank == 0) print '(a, f9.4, a)', 'time loop: ', MPI_Wtime() - start, ' s'
  call MPI_Finalize(error)

contains

  integer function argument(n)
    integer, intent(in) :: n
    character(len=20) :: text
    call get_command_argument(n, text)
    read (text, *) argument
  end function

  subroutine work(in_ice, in_water)
    integer, intent(in) :: in_ice, in_water
    integer :: i, j, turn
    do j = first, last
      do i = 0, nx - 1
        do turn = 1, merge(in_ice, in_water, (i - 90)**2 + (j - 240)**2 < 120**2)
          salt(i, j) = sqrt(salt(i, j) + 0.1d0*(salt(i, j - 1) + salt(i, j + 1)))
        end do
      end do
    end do
  end subroutine

  subroutine exchange_rows()
    integer :: south, north
    south = modulo(rank - 1, ranks)
    north = modulo(rank + 1, ranks)
    call MPI_Sendrecv(salt(:, last), nx, MPI_DOUBLE_PRECISION, north, 0, salt(:, first - 1), nx, &
                      MPI_DOUBLE_PRECISION, south, 0, MPI_COMM_WORLD, MPI_STATUS_IGNORE, error)
    call MPI_Sendrecv(salt(:, first), nx, MPI_DOUBLE_PRECISION, south, 1, salt(:, last + 1), nx, &
                      MPI_DOUBLE_PRECISION, north, 1, MPI_COMM_WORLD, MPI_STATUS_IGNORE, error)
  end subroutine
end program
