package org.ballastsim.scenarios.internal.run;

import java.util.HashMap;
import java.util.Map;
import java.util.OptionalInt;
import java.util.function.Function;
import org.ballastsim.scenarios.internal.spec.VariantSpec;
import org.ballastsim.simulator.domain.Domain;
import org.ballastsim.simulator.internal.expression.CellTables;
import org.ballastsim.simulator.internal.expression.Namespace;

/** What the candidates of a search have in common: the mask, and the tables of their costs. */
final class SharedCells {
    private final VariantSpec base;
    private final CellTables tables = new CellTables();
    private final Map<OptionalInt, Domain> domains = new HashMap<>();

    SharedCells(VariantSpec base) {
        this.base = base;
    }

    /** Whether a candidate has the very domain, fields and parameters of the variant that the search starts from. */
    boolean suit(VariantSpec candidate) {
        return candidate.workload().domain().equals(base.workload().domain())
                && candidate.workload().fields().equals(base.workload().fields())
                && candidate.parameters().values().equals(base.parameters().values());
    }

    CellTables tables() {
        return tables;
    }

    /**
     * A mask may follow the number of ranks, so one is kept for each number unless its scope shows that it does not.
     */
    synchronized Domain domain(LoadedDomain cells, OptionalInt ranks, Function<Namespace, Domain> maker) {
        Domain known = domains.getOrDefault(OptionalInt.empty(), domains.get(ranks));
        if (known != null) {
            return known;
        }
        Namespace scope = cells.scope(ranks);
        Domain made = maker.apply(scope);
        domains.put(scope.uses("ranks") ? ranks : OptionalInt.empty(), made);
        return made;
    }
}
