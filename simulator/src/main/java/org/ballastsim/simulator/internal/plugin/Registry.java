package org.ballastsim.simulator.internal.plugin;

import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.ServiceLoader;
import java.util.Set;
import org.ballastsim.simulator.input.BadInputException;
import org.ballastsim.simulator.input.Plugin;
import org.ballastsim.simulator.internal.Place;
import org.ballastsim.simulator.internal.Wording;

/**
 * The plug-ins of one kind: the built-in ones, then those that jars on the class path provide. One from a jar takes the
 * place of a built-in one of its name, so that it goes on working when a release adds that name.
 */
public final class Registry<P extends Plugin> {
    private final String kind;
    private final Map<String, P> byName = new LinkedHashMap<>();

    public Registry(String kind, Class<P> service, List<P> builtIn) {
        this.kind = kind;
        builtIn.forEach(plugin -> byName.put(plugin.name(), plugin));
        Map<String, P> ofJars = new LinkedHashMap<>();
        ServiceLoader.load(service).forEach(plugin -> add(plugin, ofJars));
        byName.putAll(ofJars);
    }

    private void add(P plugin, Map<String, P> ofJars) {
        P earlier = ofJars.putIfAbsent(plugin.name(), plugin);
        if (earlier != null) {
            throw new BadInputException(String.format(
                    "%s and %s both provide the %s %s; rename one or take it off the class path",
                    earlier.getClass().getName(), plugin.getClass().getName(), kind, Wording.quote(plugin.name())));
        }
    }

    /** The plug-in of this name, or a refusal at the given place. */
    public P get(String name, Place place) {
        P plugin = byName.get(name);
        if (plugin == null) {
            throw new BadInputException(place, Wording.unknown(kind, name, names()));
        }
        return plugin;
    }

    public Set<String> names() {
        return Collections.unmodifiableSet(byName.keySet());
    }

    public List<P> all() {
        return List.copyOf(byName.values());
    }
}
