package org.ballastsim.simulator.internal.replay;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.IdentityHashMap;
import java.util.List;
import org.ballastsim.simulator.internal.schedule.Part;
import org.ballastsim.simulator.internal.schedule.Schedule;
import org.ballastsim.simulator.internal.schedule.Step;
import org.jspecify.annotations.Nullable;

/** Unrolls a schedule's loops, one step at a time. */
public final class StepCursor {
    private final Schedule schedule;
    private final Deque<Frame> frames = new ArrayDeque<>();
    private final IdentityHashMap<Part.Varying, List<Part>> resolved = new IdentityHashMap<>();
    private int timeStep = -1;

    public StepCursor(Schedule schedule) {
        this.schedule = schedule;
    }

    /** The next step, or null at the end. */
    public @Nullable Step next() {
        while (true) {
            Frame frame = frames.peek();
            if (frame == null) {
                if (timeStep + 1 == schedule.steps() || schedule.body().isEmpty()) {
                    return null;
                }
                timeStep++;
                resolved.clear();
                enter(schedule.body(), 1, false);
                continue;
            }
            Part part = frame.next();
            if (part == null) {
                frames.pop();
            } else if (part instanceof Step step) {
                return step;
            } else if (part instanceof Part.Loop loop && loop.runsIn(timeStep)) {
                enter(loop.body(), loop.repeat(), frame.varies);
            } else if (part instanceof Part.During during && timeStep >= during.from() && timeStep < during.to()) {
                enter(during.body(), 1, frame.varies);
            } else if (part instanceof Part.Varying varying) {
                enter(resolved.computeIfAbsent(varying, v -> v.inStep().apply(timeStep)), 1, true);
            }
        }
    }

    private void enter(List<Part> body, int repeat, boolean varies) {
        if (repeat > 0 && !body.isEmpty()) {
            frames.push(new Frame(body, repeat, varies));
        }
    }

    /** The time step of the current step. */
    public int timeStep() {
        return timeStep;
    }

    /** Whether the current step was made for this time step alone, so that nothing about it is worth keeping. */
    public boolean varies() {
        return frames.element().varies;
    }

    private static final class Frame {
        final boolean varies;
        private final List<Part> body;
        private int repeatsLeft;
        private int index;

        Frame(List<Part> body, int repeat, boolean varies) {
            this.body = body;
            this.varies = varies;
            repeatsLeft = repeat;
        }

        @Nullable
        Part next() {
            if (index == body.size()) {
                if (--repeatsLeft == 0) {
                    return null;
                }
                index = 0;
            }
            return body.get(index++);
        }
    }
}
