package org.ballastsim.validation.internal.fit;

import it.unimi.dsi.fastutil.doubles.DoubleList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.apache.commons.math3.linear.MatrixUtils;
import org.apache.commons.math3.linear.RealMatrix;
import org.apache.commons.math3.stat.StatUtils;
import org.apache.commons.math3.util.MathArrays;
import org.ballastsim.partitioners.internal.balance.RankCounts;
import org.ballastsim.scenarios.internal.run.PartitionedVariant;
import org.ballastsim.simulator.domain.Formula;
import org.ballastsim.simulator.domain.Partition;
import org.ballastsim.simulator.domain.Quantity;
import org.ballastsim.simulator.input.Setting;

/**
 * Each cell's seconds in one step, which add up to its rank's measured time. The rates are the seconds for one unit of
 * each field, and they explain some share of the variance between the ranks.
 */
public record CellCosts(Map<String, Double> rates, double explained, DoubleList seconds) {
    /**
     * {@code times} has each rank's seconds in one step, and {@code fields} the expressions that might explain them.
     */
    public static CellCosts recover(PartitionedVariant partitioned, double[] times, List<Setting> fields) {
        Partition partition = partitioned.partition();
        List<Formula> formulas = fields.stream()
                .map(field -> partitioned.scope().formula(field, Quantity.ANY))
                .toList();
        RealMatrix sums = MatrixUtils.createRealMatrix(formulas.stream()
                        .map(field -> partition.sumByRank(field.sums(0, partition.patchCells())))
                        .toArray(double[][]::new))
                .transpose();
        double[] rates = NonNegativeLeastSquares.solve(sums, times);
        double[] fitted = sums.operate(rates);
        int[] owned = IntStream.range(0, partition.cells())
                .filter(cell -> partition.rankOf(cell) != Partition.UNOWNED)
                .toArray();
        double[] costs = new double[partition.cells()];
        Map<String, Double> named = new LinkedHashMap<>();
        for (int n = 0; n < rates.length; n++) {
            double[] values = formulas.get(n).values(0, owned);
            for (int position = 0; position < owned.length; position++) {
                costs[owned[position]] += rates[n] * values[position];
            }
            named.put(fields.get(n).text(), rates[n]);
        }
        int[] wet = new int[partition.ranks()];
        Arrays.stream(owned).filter(partitioned.domain()::isWet).forEach(cell -> wet[partition.rankOf(cell)]++);
        double[] all = RankCounts.cells(partition);
        // What is missing goes to the wet cells in equal parts. What is too much is taken in proportion, so none turns
        // negative.
        for (int cell : owned) {
            int rank = partition.rankOf(cell);
            double rest = times[rank] - fitted[rank];
            costs[cell] = rest < 0
                    ? costs[cell] * times[rank] / fitted[rank]
                    : costs[cell]
                            + (wet[rank] == 0
                                    ? rest / all[rank]
                                    : partitioned.domain().isWet(cell) ? rest / wet[rank] : 0);
        }
        double variance = StatUtils.populationVariance(times) * times.length;
        return new CellCosts(
                named,
                variance > 0 ? Math.max(0, 1 - StatUtils.sumSq(MathArrays.ebeSubtract(times, fitted)) / variance) : 1,
                DoubleList.of(costs));
    }
}
