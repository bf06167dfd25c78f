package org.ballastsim.cli.internal.tune;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;

/**
 * Small run folders of each model, written for these tests. In each text, a line that starts with == names the next
 * file.
 */
final class ModelFolders {
    static final Map<String, String> ALL =
            Map.of("mom6", """
        == input.nml
        &MOM_input_nml parameter_filename = 'MOM_input', 'MOM_override' /
        &SIS_input_nml parameter_filename = 'SIS_input' /
        &coupler_nml hours = 2, dt_cpld = 1800 /
        == MOM_input
        NIGLOBAL = 96 ! a comment
        #define NJGLOBAL 48
        NK = 5
        DT = 900.
        /* DT = 1
        */
        INPUTDIR = "INPUT"
        LAYOUT = 2, 2
        IO_LAYOUT = 3, 1
        == MOM_override
        !#override NK = 7
        #override LAYOUT = 6, 1
        MASKTABLE = "table"
        == SIS_input
        LAYOUT = 6, 1
        == INPUT/table
        2
        6, 1
        1,1
        2,1
        """, "nemo", """
        == namelist_ref
        &namrun nn_it000 = 1, nn_itend = 99 /
        &namcfg ln_read_cfg = .true. /
        &namdom rn_Dt = 600. /
        &nammpp jpni = 0, jpnj = 0, nn_hls = 1 /
        == namelist_cfg
        &namrun nn_itend = 8 /
        == layout.dat
           jpnij   jpimax  jpjmax    jpk  jpiglo  jpjglo ( local:    narea     jpi     jpj )
               4      18      62      10      82      62 ( local:        1      18      62 )

          rank    ii    ij   jpi   jpj nimpp njmpp mpiwe
             0     2     1    18    62    17     1    -1
             1     3     1    18    62    33     1     0
             2     4     1    18    62    49     1     1
             3     5     1    18    62    65     1     2
        """, "wrf", """
        == namelist.input
        &time_control start_day = 1, end_day = 1, start_hour = 3, end_hour = 4 /
        &domains
         time_step = 450, max_dom = 2,
         e_we = 200, 91, 7, e_sn = 100, 31, 7, e_vert = 20, 20,
         parent_id = 0, 1, parent_time_step_ratio = 1, 3,
         nproc_x = 8, nproc_y = 1,
        /
        """, "roms", """
        == ocean_basin.in
           Ngrids = 1
               Lm == 60   ! interior points
               Mm == 50
                N == 10
           NtileI == 6    ! along x
           NtileJ == 1
        Hadvection == U3 \\  ! temperature
                      MPDATA
           NTIMES == 8
               DT == 300.0d0
          NDTFAST == 10
        == floats.in
        Lfloats == T
        """, "mpas", """
        == namelist.seaice
        &seaice_model config_dt = 900.0, config_run_duration = '00-00-00_02:00:00' /
        &decomposition config_block_decomp_file_prefix = 'graph.info.part.' /
        == graph.info
        8 7
        2
        1 3
        2 4
        3 5
        4 6
        5 7
        6 8
        7
        == graph.info.part.2
        0
        0
        0
        0
        1
        1
        1
        1
        """, "mitgcm", """
        == data
        # A comment.
         &PARM01
         &
         &PARM03
         nTimeSteps=8, deltaT=1200.,
         &
        == data.exch2
         &W2_EXCH2_PARM01
          dimsFacets(1:2) = 48, 24,
          blankList(1:2) = 1, 2,
         &
        == SIZE.h
        C     sNx = 99,
              PARAMETER (
             &           sNx =   4,
             &           sNy =  24,
             &           OLx =   2,
             &           OLy =   2,
             &           nSx =   5,
             &           nSy =   1,
             &           nPx =   2,
             &           nPy =   1,
             &           Nx  = sNx*nSx*nPx,
             &           Nr  =  10)
        """);

    private ModelFolders() {}

    static Path write(Path folder, String files) throws IOException {
        for (String file : files.substring(3).split("(?m)^== ")) {
            Path path = folder.resolve(file.lines().findFirst().orElseThrow());
            Files.createDirectories(path.getParent());
            Files.writeString(path, file.substring(file.indexOf('\n') + 1));
        }
        return folder;
    }
}
