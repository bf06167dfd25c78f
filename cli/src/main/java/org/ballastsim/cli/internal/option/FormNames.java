package org.ballastsim.cli.internal.option;

import java.util.Iterator;
import java.util.List;
import java.util.Locale;
import org.ballastsim.models.internal.registry.ModelPacks;
import org.ballastsim.partitioners.internal.form.PartitionForm;
import org.ballastsim.simulator.internal.Wording;
import picocli.CommandLine.ITypeConverter;
import picocli.CommandLine.TypeConversionException;

/** The words that pick a form for a partition. Picocli converts with this class, and lists its words in the help. */
public final class FormNames implements ITypeConverter<PartitionForm>, Iterable<String> {
    public static List<String> all() {
        return ModelPacks.forms().stream().map(PartitionForm::name).toList();
    }

    @Override
    public Iterator<String> iterator() {
        return all().iterator();
    }

    @Override
    public PartitionForm convert(String word) {
        return ModelPacks.forms().stream()
                .filter(form -> form.names().contains(word.toLowerCase(Locale.ROOT)))
                .findFirst()
                .orElseThrow(() -> new TypeConversionException(Wording.unknown("form", word, all())));
    }
}
