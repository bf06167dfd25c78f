package org.ballastsim.scenarios.internal.document;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.ballastsim.formats.internal.tree.YamlReader;
import org.ballastsim.simulator.input.BadInputException;
import org.ballastsim.simulator.input.Setting;
import org.ballastsim.simulator.internal.Place;
import org.ballastsim.simulator.internal.Source;
import org.ballastsim.simulator.internal.Wording;

/** One {@code --set}: a dotted path, and a value in YAML. In a list, a position from 0 or a phase's name is a step. */
public record Assignment(String key, String value) {
    private static final Source OPTION = new Source("--set", Path.of(""));
    private static final int MOST_STEPS = 100;

    public static Setting applyAll(List<Assignment> assignments, Setting document, Consumer<String> warnings) {
        Setting result = document;
        for (Assignment assignment : assignments) {
            result = assignment.applyTo(result);
        }
        for (Assignment assignment : assignments) {
            assignment.refuseStrayName(document, result);
            assignment.warnIfOverridden(result, warnings);
        }
        return result;
    }

    private Place place() {
        return new Place(OPTION, 0, key);
    }

    private List<String> path() {
        return List.of(key.split("\\.", -1));
    }

    private Setting applyTo(Setting document) {
        if (path().contains("") || path().size() > MOST_STEPS) {
            throw new BadInputException(place(), "expected a key such as steps or machine.network.latency");
        }
        if (key.equals("extends")) {
            throw new BadInputException(place(), "extends can only be given in a file");
        }
        if (document.getOr("parameters", "").find(key).isPresent()
                && document.find(key).isEmpty()) {
            throw new BadInputException(place(), key + " is a parameter; did you mean parameters." + key + "?");
        }
        return set(withOwnPartitioner(document), path(), YamlReader.read(value, place()));
    }

    /** To change one key of a partitioner that a variant inherits, the variant first needs a copy. */
    private Setting withOwnPartitioner(Setting document) {
        List<String> path = path();
        int at = path.size() - 2;
        Optional<Setting> shared = document.find("partitioner");
        if (at < 2 || !path.get(0).equals("variants") || !path.get(at).equals("partitioner") || shared.isEmpty()) {
            return document;
        }
        boolean inherits = document.getOr("variants", "")
                .getOr(String.join(".", path.subList(1, at)), "")
                .find("partitioner")
                .isEmpty();
        return inherits ? set(document, path.subList(0, at + 1), shared.get()) : document;
    }

    private Setting set(Setting node, List<String> path, Setting given) {
        if (path.isEmpty()) {
            return given;
        }
        if (node.isList()) {
            List<Setting> items = new ArrayList<>(node.items());
            int index = indexOf(path.get(0), items);
            items.set(index, set(items.get(index), path.subList(1, path.size()), given));
            return Setting.ofList(node.place(), items);
        }
        if (node.isText() && !node.text().isEmpty() && node.place().key().endsWith("machine")) {
            return set(Machines.inFull(node), path, given);
        }
        boolean bareName = node.isText() && node.place().key().endsWith("partitioner");
        if (node.isText() && !bareName && !node.text().isEmpty()) {
            throw new BadInputException(
                    place(), node.place().key() + " is a single value, with no key " + Wording.quote(path.get(0)));
        }
        Map<String, Setting> entries = new LinkedHashMap<>(bareName ? Map.of("type", node) : node.entries());
        // A variant's name may have dots of its own.
        int length = IntStream.rangeClosed(1, path.size())
                .filter(n -> entries.containsKey(String.join(".", path.subList(0, n))))
                .max()
                .orElse(1);
        String name = String.join(".", path.subList(0, length));
        Setting child = entries.getOrDefault(name, Setting.ofMap(place(), Map.of()));
        entries.put(name, set(child, path.subList(length, path.size()), given));
        return Setting.ofMap(node.place(), entries);
    }

    private int indexOf(String step, List<Setting> items) {
        List<String> names = items.stream().map(Assignment::firstValue).toList();
        if (step.matches("\\d{1,9}") && Integer.parseInt(step) < items.size()) {
            return Integer.parseInt(step);
        }
        if (!names.contains(step)) {
            List<String> known = IntStream.range(0, items.size())
                    .mapToObj(n -> names.get(n).isEmpty() ? Integer.toString(n) : names.get(n))
                    .toList();
            throw new BadInputException(place(), Wording.unknown("item", step, known));
        }
        return names.indexOf(step);
    }

    private static String firstValue(Setting item) {
        return item.isMap()
                ? item.entries().values().stream()
                        .findFirst()
                        .filter(Setting::isText)
                        .map(Setting::text)
                        .orElse("")
                : "";
    }

    /** A misspelt parameter would otherwise be a new one, and the run would seem to ignore the option. */
    private void refuseStrayName(Setting before, Setting after) {
        List<String> path = path();
        if (path.size() == 2 && List.of("parameters", "fields").contains(path.get(0))) {
            Set<String> known = before.getOr(path.get(0), "").entries().keySet();
            String name = path.get(1);
            if (!known.contains(name) && !Documents.words(after).contains(name)) {
                throw new BadInputException(
                        place(),
                        "nothing uses " + Wording.quote(name)
                                + Wording.nearest(name, known)
                                        .map(near -> "; did you mean " + near + "?")
                                        .orElse(""));
            }
        }
    }

    private void warnIfOverridden(Setting document, Consumer<String> warnings) {
        document.getOr("variants", "").entries().forEach((name, variant) -> {
            Optional<Setting> own = Optional.of(variant);
            for (String step : path().get(0).equals("partitioner") ? path().subList(0, 1) : path()) {
                own = own.filter(Setting::isMap).flatMap(node -> node.find(step));
            }
            boolean merges = List.of("machine", "parameters", "fields").contains(key);
            own.filter(found -> !merges)
                    .ifPresent(found -> warnings.accept(place() + ": the variant " + Wording.quote(name)
                            + " keeps a value of its own; to change that too, set variants." + name + "." + key));
        });
    }
}
