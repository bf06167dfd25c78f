package org.ballastsim.patterns.internal.script;

import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;
import org.ballastsim.patterns.PhaseType;
import org.ballastsim.patterns.internal.halo.HaloShape;
import org.ballastsim.patterns.internal.phase.CollectivePhase;
import org.ballastsim.patterns.internal.phase.CollectiveType;
import org.ballastsim.patterns.internal.phase.ComputePhase;
import org.ballastsim.patterns.internal.phase.ExchangePhase;
import org.ballastsim.patterns.internal.phase.GlobalFieldPhase;
import org.ballastsim.patterns.internal.phase.HaloPhase;
import org.ballastsim.patterns.internal.phase.ScanPhase;
import org.ballastsim.patterns.internal.phase.StencilPhase;
import org.ballastsim.simulator.domain.Quantity;
import org.ballastsim.simulator.domain.Scope;
import org.ballastsim.simulator.input.Setting;

/** One entry of a script. After a change, several entries may have one path. */
public sealed interface Phase {
    /** The names of its regions and its own, joined by {@code /}. */
    String path();

    /** Its keys, {@code repeat} and {@code every} among them. */
    Setting options();

    Phase withOptions(Setting changed);

    default String name() {
        return path().substring(path().lastIndexOf('/') + 1);
    }

    default int repeat(Scope scope) {
        return scope.count(options().getOr("repeat", "1"), 0);
    }

    default int every(Scope scope) {
        return scope.count(options().getOr("every", "1"), 1);
    }

    /** In which of its {@code every} steps it runs. */
    default int at(Scope scope) {
        Setting written = options().getOr("at", "0");
        int at = scope.count(written, 0);
        if (at >= every(scope)) {
            throw written.error("the phase would never run, since at"
                    + " counts from 0 and must be below every, which is " + every(scope));
        }
        return at;
    }

    default Phase repeated(long times) {
        return withOptions(times == 1 ? options().without("repeat") : options().with("repeat", Long.toString(times)));
    }

    /** The phases that do something: this one, or those inside it. */
    default Stream<Single> singles() {
        return this instanceof Region region
                ? region.phases().stream().flatMap(Phase::singles)
                : Stream.of((Single) this);
    }

    /** A phase that is no region. The data of the {@code joined} exchanges travels in its messages. */
    record Single(String path, Setting options, PhaseType type, List<Single> joined, Modifiers modifiers)
            implements Phase {
        public Single(String path, Setting options, PhaseType type) {
            this(path, options, type, List.of(), new Modifiers(1, false, false));
        }

        @Override
        public Single withOptions(Setting changed) {
            return new Single(path, changed, type, joined, modifiers);
        }

        public Single with(Modifiers changed) {
            return new Single(path, options, type, joined, changed);
        }

        /** The exchanges whose data travels in its messages: those that are joined to it, and then itself. */
        public Stream<Single> members() {
            return Stream.concat(joined.stream(), Stream.of(this));
        }

        /** Changes the keys of every member. */
        public Single mapMembers(Function<Single, Setting> change) {
            return new Single(
                    path,
                    change.apply(this),
                    type,
                    joined.stream().map(other -> other.mapMembers(change)).toList(),
                    modifiers);
        }

        public boolean computes() {
            return type instanceof ComputePhase;
        }

        /** Whether a rank's threads share its work. Only a compute phase can say that they do not. */
        public boolean isThreaded() {
            return !computes() || options.getOr("threaded", "true").isTrue();
        }

        public boolean isHalo() {
            return type instanceof HaloPhase;
        }

        public boolean isGlobalField() {
            return type instanceof GlobalFieldPhase;
        }

        /** Whether the cells next to other patches need what it brings. */
        public boolean hasGhosts() {
            return isHalo() || type instanceof StencilPhase;
        }

        /** Whether it exchanges with the ranks next door, or with those that it lists. */
        public boolean isBetweenNeighbours() {
            return hasGhosts() || type instanceof ExchangePhase;
        }

        /** Whether it is one post and one await. */
        public boolean isExchange() {
            return isBetweenNeighbours()
                    || (type instanceof ScanPhase && options.find("along").isPresent());
        }

        /** Whether it is an exchange or a collective. A plug-in's phase is neither, since its nature is not known. */
        public boolean communicates() {
            return isExchange() || !algorithms().isEmpty();
        }

        /** The algorithms that it could use; none unless it is a collective. */
        public List<String> algorithms() {
            return type instanceof CollectiveType collective && !isExchange() ? collective.algorithms() : List.of();
        }

        /** How far an exchange reaches: as its halo does, or for a stencil to the face neighbours. */
        public HaloShape shape(Scope scope) {
            return isHalo() ? HaloShape.ofHalo(options, scope) : new HaloShape(1, false);
        }

        /** The bytes of one value. */
        public double bytes(Scope scope) {
            return scope.amount(options.getOr("bytes", CollectivePhase.defaultBytes(type.name())), Quantity.SIZE);
        }
    }

    /**
     * The changes that take effect when a script is unrolled.
     *
     * @param widening a halo is so many times as wide, and is exchanged once in so many repeats
     * @param overlapped an exchange is awaited only after the interior of the next compute phase
     * @param balanced a compute phase is shared equally between the ranks
     */
    record Modifiers(int widening, boolean overlapped, boolean balanced) {
        /** The most that a halo may be widened, since a region is written out once for each repeat that differs. */
        public static final int WIDEST = 4096;
    }

    /** A named group. */
    record Region(String path, Setting options, List<Phase> phases) implements Phase {
        @Override
        public Region withOptions(Setting changed) {
            return new Region(path, changed, phases);
        }

        public Region with(List<Phase> changed) {
            return new Region(path, options, changed);
        }
    }
}
