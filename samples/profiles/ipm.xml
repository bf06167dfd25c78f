<ipm_job_profile>
<task mpi_rank="0" mpi_size="2"><perf wtime="9.5" mtime="2"/><func name="MPI_Send">2</func></task>
<task mpi_rank="1" mpi_size="2"><perf wtime="9.5" mtime="3"/><func name="MPI_Send">3</func></task>
</ipm_job_profile>
