package org.ballastsim.models.internal.cice;

import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.ballastsim.models.internal.pack.ModelCheck;
import org.ballastsim.simulator.input.Setting;
import org.ballastsim.simulator.internal.Wording;

/** A release of CICE. CICE 5 has one set of rules, whatever its further numbers. */
record CiceVersion(int major, int minor, int patch) {
    static final String ASSUMED = "6.6.3";
    private static final Pattern NUMBER =
            Pattern.compile("v?(?:5(?:\\.\\d+)*|6\\.(\\d{1,2})(?:\\.(\\d{1,2})(?:\\.\\d+)?)?)");

    /** A namelist from CICE's own scripts has all the keys of its release, which are some hundreds. */
    private static final int KEYS_OF_A_WHOLE_NAMELIST = 100;

    /** Each release, the newest first, with some keys of the namelist that came with it. */
    private static final List<String> NEW_KEYS = List.of(
            "6.6.3 itd_area_min restart_mod",
            "6.6.1 tr_pond_sealvl dyn_area_min",
            "6.6.0 congel_freeze",
            "6.5.1 history_rearranger restart_iotasks history_deflate hist_suffix",
            "6.5.0 hi_min",
            "6.4.2 hist_time_axis",
            "6.4.1 saltflux_option",
            "6.4.0 grid_ice kmt_type",
            "6.3.1 e_yieldcurve",
            "6.3.0 evp_algorithm tr_snow",
            "6.2.0 npt_unit seabed_stress debug_blocks",
            "6.1.4 maxits_nonlin",
            "6.1.3 add_mpi_barriers",
            "6.1.2 conserv_check tr_iso",
            "6.1.0 nfsd",
            "6.0.1 kevp_kernel");

    /** Keys that the releases since 6.4.0 no longer have. */
    private static final List<String> OLD_KEYS = Wording.words("basalstress dbug kevp_kernel e_ratio tr_pond_cesm");

    static CiceVersion of(Setting options) {
        Optional<Setting> named = ModelCheck.version(options, "cice");
        if (named.isPresent() && !NUMBER.matcher(named.get().text()).matches()) {
            throw named.get().error("expected 5, or a release of CICE 6 such as 6.5.0");
        }
        return parse(named.map(Setting::text).orElse(ASSUMED));
    }

    static CiceVersion parse(String text) {
        MatchResult parts = NUMBER.matcher(text).results().findFirst().orElseThrow();
        return parts.group(1) == null
                ? new CiceVersion(5, 0, 0)
                : new CiceVersion(
                        6,
                        Integer.parseInt(parts.group(1)),
                        Integer.parseInt(Objects.requireNonNullElse(parts.group(2), "0")));
    }

    /** The release that a namelist with these keys was written for. A short one that might suit any tells nothing. */
    static Optional<CiceVersion> ofNamelist(Set<String> keys) {
        Optional<String> oldest = NEW_KEYS.stream()
                .map(Wording::words)
                .filter(release -> release.stream().anyMatch(keys::contains))
                .map(release -> release.get(0))
                .findFirst();
        if (oldest.isEmpty()
                && Stream.of("nx_global", "block_size_x", "max_blocks").noneMatch(keys::contains)) {
            return Optional.of(parse("5"));
        }
        return keys.size() >= KEYS_OF_A_WHOLE_NAMELIST || OLD_KEYS.stream().anyMatch(keys::contains)
                ? Optional.of(parse(oldest.orElse("6.0.0")))
                : Optional.empty();
    }

    boolean isBefore(String release) {
        return Comparator.comparingInt(CiceVersion::major)
                        .thenComparingInt(CiceVersion::minor)
                        .thenComparingInt(CiceVersion::patch)
                        .compare(this, parse(release))
                < 0;
    }

    @Override
    public String toString() {
        return major == 5 ? "5" : major + "." + minor + "." + patch;
    }
}
