package org.ballastsim.cli.internal;

import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import java.io.IOException;
import java.lang.reflect.Executable;
import java.lang.reflect.Field;
import java.lang.reflect.Member;
import java.lang.reflect.Modifier;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/**
 * What has been released is kept. The surface is listed in {@code public-surface.txt}: a line may be added there on
 * purpose, but none may go.
 */
class PublicSurfaceTest {
    private static Stream<String> members(Class<?> type) {
        return Stream.<Member[]>of(type.getDeclaredConstructors(), type.getDeclaredMethods(), type.getDeclaredFields())
                .flatMap(Arrays::stream)
                .filter(member -> Modifier.isPublic(member.getModifiers()) && !member.isSynthetic())
                .filter(member -> !List.of("values", "valueOf").contains(member.getName()) || !type.isEnum())
                .filter(member -> !List.of("toString", "equals", "hashCode").contains(member.getName()))
                .map(member ->
                        member instanceof Executable code ? code.toGenericString() : ((Field) member).toGenericString())
                .filter(signature -> !signature.contains("internal"))
                .map(signature -> type.getName().replace("org.ballastsim.", "") + ": "
                        + signature
                                .replace(type.getName() + ".", "")
                                .replaceAll("\\b(?:[a-z]+\\.)+(?=[A-Z])|public ", ""));
    }

    private static Stream<String> classes() {
        return new ClassFileImporter()
                .withImportOption(new ImportOption.DoNotIncludeTests()).importPackages("org.ballastsim").stream()
                        .filter(type -> !type.getName().contains(".internal."))
                        .map(type -> type.reflect())
                        .filter(type -> Modifier.isPublic(type.getModifiers()))
                        .flatMap(PublicSurfaceTest::members);
    }

    private static Stream<String> options() {
        return Main.commandLine().getSubcommands().entrySet().stream()
                .flatMap(command -> command.getValue().getCommandSpec().optionsMap().keySet().stream()
                        .filter(option ->
                                !List.of("-h", "--help", "-V", "--version").contains(option))
                        .map(option -> "ballast " + command.getKey() + " " + option));
    }

    @Test
    void theClassesAndOptionsAreThoseThatAreListed() throws IOException {
        List<String> surface = Stream.concat(options(), classes()).sorted().toList();
        Files.write(Path.of("target/public-surface.txt"), surface);
        assertThat(surface)
                .as("target/public-surface.txt")
                .containsExactlyElementsOf(Files.readAllLines(Path.of("src/test/resources/public-surface.txt")));
    }
}
