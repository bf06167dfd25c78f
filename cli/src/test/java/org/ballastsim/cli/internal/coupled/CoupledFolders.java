package org.ballastsim.cli.internal.coupled;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;

/** Small case folders, whose timers follow laws that the tests know. */
public final class CoupledFolders {
    /** Each component's serial and parallel seconds for a day. */
    static final Map<String, List<Double>> LAWS = Map.of(
            "atm",
            List.of(1.0, 640.0),
            "cpl",
            List.of(1.0, 0.0),
            "ice",
            List.of(0.5, 96.0),
            "lnd",
            List.of(0.0, 32.0),
            "ocn",
            List.of(1.0, 320.0));

    private CoupledFolders() {}

    /**
     * Five days under MCT, with a layout such as atm=64@0 in which the ocean lies apart, and ice and land under the
     * atmosphere.
     */
    public static Path mct(Path folder, String layout, boolean hasRun) throws IOException {
        var tasks = new StringBuilder();
        var roots = new StringBuilder();
        var timers = new StringBuilder(
                "name on processes threads count walltotal wallmax (proc thrd) wallmin (proc thrd)\n");
        Map<String, Double> seconds = new HashMap<>();
        String row = "\"CPL:%s\" - %d %2$d %d.0 1.0 %.6f ( 0 0) 0.100 ( 0 0)\n";
        for (String component : layout.split(" ")) {
            String[] parts = component.split("[=@]");
            String name = parts[0].toUpperCase(Locale.ROOT);
            int ranks = Integer.parseInt(parts[1]);
            tasks.append("<value compclass='%s'>%s</value>\n".formatted(name, ranks == 64 ? -2 : ranks));
            roots.append("<value compclass='%s'>%s</value>\n".formatted(name, parts[2]));
            seconds.put(
                    parts[0],
                    5 * (LAWS.get(parts[0]).get(0) + LAWS.get(parts[0]).get(1) / ranks));
            timers.append(String.format(
                    Locale.ROOT,
                    row,
                    name.equals("CPL") ? "RUN" : name + "_RUN",
                    ranks,
                    240 * ranks,
                    seconds.get(parts[0])));
        }
        double total = 2.5
                + Math.max(
                        seconds.get("ocn"),
                        2.5 + Math.max(seconds.get("ice"), seconds.get("lnd")) + seconds.get("atm"));
        Files.createDirectories(folder.resolve("timing"));
        Files.writeString(folder.resolve("env_mach_pes.xml"), """
            <file><entry id="MAX_MPITASKS_PER_NODE" value="32"/>
            <entry id="NTASKS"><values>%s<value compclass="WAV">$NTASKS_ATM</value></values></entry>
            <entry id="ROOTPE"><values>%s<value compclass="WAV">0</value></values></entry></file>
            """.formatted(tasks, roots));
        Files.writeString(folder.resolve("env_run.xml"), """
            <file><entry id="STOP_OPTION" value="ndays"/><entry id="STOP_N" value="5"/>
            <entry id="CPL_SEQ_OPTION" value="RASM_OPTION1"/>
            <entry id="ATM_NCPL" value="48"/><entry id="OCN_NCPL" value="$ATM_NCPL"/></file>
            """);
        if (hasRun) {
            Files.writeString(
                    folder.resolve("timing/model_timing_stats"),
                    timers + String.format(Locale.ROOT, row, "RUN_LOOP", 1, 240, total));
        }
        return folder;
    }
}
