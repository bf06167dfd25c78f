package org.ballastsim.scenarios.internal.run;

import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.Consumer;
import java.util.function.Predicate;
import org.ballastsim.formats.internal.field.FieldValues;
import org.ballastsim.simulator.domain.Domain;
import org.ballastsim.simulator.domain.Topology;
import org.ballastsim.simulator.internal.Wording;
import org.ballastsim.simulator.internal.expression.CellTables;
import org.ballastsim.simulator.internal.expression.Definitions;
import org.ballastsim.simulator.internal.expression.Namespace;

/** A variant's topology, with all the names that are defined on it. */
record LoadedDomain(
        Topology topology,
        Definitions definitions,
        Map<String, FieldValues> tables,
        Map<String, FieldSeries> series,
        Optional<CellTables> shared) {
    LoadedDomain sharing(Optional<CellTables> others) {
        return new LoadedDomain(topology, definitions, tables, series, others);
    }

    Namespace scope(OptionalInt ranks) {
        return new Namespace(topology, definitions, ranks, shared);
    }

    /** Warns of each field in use that had no value at some wet cell. */
    void warnOfGaps(Domain domain, Predicate<String> inUse, Consumer<String> warnings) {
        tables.forEach((name, first) -> {
            Predicate<FieldValues> warned = table -> {
                var wet = table.gaps().stream().filter(domain::isWet).summaryStatistics();
                if (wet.getCount() > 0) {
                    warnings.accept(table.origin() + ": " + name + " has no number at "
                            + Wording.count(wet.getCount(), "wet cell")
                            + (table.equals(first) ? "" : " of a later record") + ", starting with "
                            + topology.describe(wet.getMin()) + "; it is taken as 0 there");
                }
                return wet.getCount() > 0;
            };
            if (inUse.test(name) && !warned.test(first) && series.containsKey(name)) {
                series.get(name).watch(warned);
            }
        });
    }
}
