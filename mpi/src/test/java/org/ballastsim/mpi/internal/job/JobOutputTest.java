package org.ballastsim.mpi.internal.job;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class JobOutputTest {
    private double now;
    private final JobOutput watch = new JobOutput(() -> now);

    @Test
    void tellsStandingStillFromSlowWorkAndNamesTheSilent() {
        watch.hear("[1,0]<stdout>: @ballast beat 0 5 0.25 \"halo\"");
        watch.hear("@ballast beat 1 5 0.25 \"work\"");
        now = 10;
        watch.hear("@ballast beat 0 6 1.0E-4 \"halo\"");
        now = 30;
        watch.hear("@ballast beat 0 6 1.0E-4 \"halo\"");
        watch.hear("a profiler's report");
        assertThat(watch.stillFor()).isEqualTo(20);
        assertThat(watch.rankPositions()).isEqualTo("rank 1 is silent since \"work\", and rank 0 is in \"halo\"");
        assertThat(watch.output()).containsExactly("a profiler's report");
    }
}
