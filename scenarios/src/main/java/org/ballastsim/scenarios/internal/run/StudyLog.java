package org.ballastsim.scenarios.internal.run;

import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.ObjDoubleConsumer;

/** Passes on a study's progress and its warnings. Each warning is given once, though several variants may raise it. */
public final class StudyLog {
    private final Consumer<String> warnings;
    private final ObjDoubleConsumer<String> progress;
    private final Set<String> given = new LinkedHashSet<>();
    private final Set<String> assumed = new LinkedHashSet<>();

    public StudyLog(Consumer<String> warnings, ObjDoubleConsumer<String> progress) {
        this.warnings = warnings;
        this.progress = progress;
    }

    public static StudyLog silent() {
        return new StudyLog(warning -> {}, (task, done) -> {});
    }

    public synchronized void warning(String warning) {
        if (given.add(warning)) {
            warnings.accept(warning);
        }
    }

    /** Notes a default that changes the answer, in a sentence that also says how to override it. */
    public synchronized void assumption(String sentence) {
        assumed.add(sentence);
    }

    public synchronized List<String> assumptions() {
        return List.copyOf(assumed);
    }

    /** Tells how much of a task is done, from 0 to 1. */
    public void progress(String task, double done) {
        progress.accept(task, done);
    }

    public synchronized List<String> warnings() {
        return List.copyOf(given);
    }
}
