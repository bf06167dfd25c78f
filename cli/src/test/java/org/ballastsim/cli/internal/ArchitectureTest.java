package org.ballastsim.cli.internal;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;
import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.base.DescribedPredicate;
import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.ballastsim.models.internal.registry.ModelPacks;
import org.ballastsim.partitioners.Partitioner;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class ArchitectureTest {
    private static final JavaClasses CLASSES = new ClassFileImporter()
            .withImportOption(new ImportOption.DoNotIncludeTests())
            .importPackages("org.ballastsim");

    /** Each module, and those that it may use. */
    private static final Map<String, String> USES = Map.of(
            "simulator",
            "",
            "partitioners",
            "simulator",
            "patterns",
            "simulator",
            "formats",
            "simulator",
            "models",
            "simulator partitioners formats",
            "scenarios",
            "simulator partitioners patterns formats models",
            "mpi",
            "simulator",
            "validation",
            "simulator partitioners patterns formats models scenarios mpi",
            "report",
            "simulator formats scenarios mpi validation",
            "cli",
            "simulator partitioners formats models scenarios mpi validation report");

    /** One module's use of a package of another. */
    private record Use(String user, String owner, String name) {}

    private static String module(JavaClass type) {
        return type.getPackageName().split("\\.")[2];
    }

    private static Set<Use> uses() {
        return CLASSES.stream()
                .flatMap(type -> type.getDirectDependenciesFromSelf().stream()
                        .map(dependency -> dependency.getTargetClass().getBaseComponentType())
                        .filter(target -> target.getPackageName().startsWith("org.ballastsim.")
                                && !module(target).equals(module(type)))
                        .map(target -> new Use(
                                module(type),
                                module(target),
                                target.getPackageName().replaceFirst("^(\\w+\\.?){3}", ""))))
                .collect(Collectors.toSet());
    }

    /**
     * The internal packages that a module's POM exports, each with the modules that may use it, or with none for all.
     */
    private static Map<String, List<String>> exports(String module) throws IOException {
        Matcher listed = Pattern.compile("(?s)<ballast.exports>(.*)</ballast.exports>")
                .matcher(Files.readString(Path.of("..", module, "pom.xml")));
        return (listed.find() ? listed.group(1).strip().lines() : Stream.<String>empty())
                .map(line -> List.of(line.strip().split(" to |, ")))
                .collect(Collectors.toMap(words -> words.get(0), words -> words.subList(1, words.size())));
    }

    private static List<Path> sources(String module, String kind) throws IOException {
        try (Stream<Path> files = Files.walk(Path.of("..", module, "src", kind))) {
            return files.filter(file -> file.toString().endsWith(".java")).toList();
        }
    }

    static Set<String> modules() {
        return USES.keySet();
    }

    @Test
    void modulesDependInOneDirection() {
        assertThat(CLASSES.stream().map(ArchitectureTest::module).distinct())
                .containsExactlyInAnyOrderElementsOf(USES.keySet());
        assertThat(uses())
                .allSatisfy(use -> assertThat(USES.get(use.user).split(" "))
                        .as(use.toString())
                        .contains(use.owner));
    }

    @ParameterizedTest
    @MethodSource("modules")
    void othersUseJustThePackagesThatAModuleExports(String module) throws IOException {
        Map<String, List<String>> exports = exports(module);
        List<Use> internal = uses().stream()
                .filter(use -> use.owner.equals(module) && use.name.startsWith("internal"))
                .toList();
        assertThat(internal.stream().map(Use::name).distinct()).containsExactlyInAnyOrderElementsOf(exports.keySet());
        assertThat(internal)
                .filteredOn(use -> !exports.get(use.name).isEmpty()
                        && !exports.get(use.name).contains(use.user))
                .isEmpty();
    }

    @Test
    void packagesFormNoCycle() {
        slices().matching("org.ballastsim.(**)").should().beFreeOfCycles().check(CLASSES);
    }

    @ParameterizedTest
    @MethodSource("modules")
    void noPackageHasMoreThanTwentyFiles(String module) throws IOException {
        for (String kind : List.of("main", "test")) {
            assertThat(sources(module, kind).stream()
                            .collect(Collectors.groupingBy(Path::getParent, Collectors.counting())))
                    .allSatisfy((folder, files) ->
                            assertThat(files).as(folder.toString()).isLessThanOrEqualTo(20));
        }
    }

    @Test
    void onlyTheModelsModuleNamesAModel() throws IOException {
        // A name counts as a word or as a part of one in camel case, so that neither population nor stack.pop() does.
        String names = ModelPacks.partitioners().stream()
                .map(Partitioner::name)
                // This one is also the name of a format of meshes, and of partitions.
                .filter(name -> !name.equals("mpas"))
                .map(name -> "(?<![.A-Za-z])(?i:" + name + ")(?![a-z])|"
                        + name.toUpperCase(Locale.ROOT).charAt(0) + name.substring(1) + "(?![a-z])")
                .collect(Collectors.joining("|"));
        for (String module : USES.keySet()) {
            for (Path file : module.equals("models") ? List.<Path>of() : sources(module, "main")) {
                assertThat(Files.readString(file))
                        .as(file.toString())
                        .doesNotContainPattern(names + "|(?i)\\bmom\\d?\\b|ice_in");
            }
        }
    }

    @Test
    void modelsKnowNothingOfEachOther() {
        slices().matching("org.ballastsim.models.internal.(*)")
                .that(DescribedPredicate.describe(
                        "are models", slice -> !List.of("pack", "registry").contains(slice.getNamePart(1))))
                .should()
                .notDependOnEachOther()
                .check(CLASSES);
    }

    @Test
    void studiesDeriveVariantsWithoutReadingTheScenarioAgain() {
        noClasses()
                .that()
                .resideInAnyPackage(
                        "..internal.advice..",
                        "..internal.alternatives..",
                        "..internal.quality..",
                        "..internal.search..",
                        "..validation..")
                .should()
                .dependOnClassesThat()
                .haveNameMatching(".*\\.(YamlReader|Overlay|Machines|Scenario)")
                .check(CLASSES);
    }

    @Test
    void onlyTheCommandChoosesALogger() throws IOException {
        for (String module : USES.keySet()) {
            assertThat(Files.readString(Path.of("..", module, "pom.xml")).contains("slf4j-nop"))
                    .as(module)
                    .isEqualTo(module.equals("cli"));
        }
    }

    @Test
    void theCoreNeitherReadsNorPrints() {
        noClasses()
                .that()
                .resideInAnyPackage("..simulator..", "..patterns..")
                .and()
                .resideOutsideOfPackage("..internal.process..")
                .should()
                .dependOnClassesThat()
                .haveNameMatching("java\\.io\\..*|java\\.nio\\.file\\.Files|com\\.fasterxml\\..*|org\\.yaml\\..*")
                .check(CLASSES);
    }

    @Test
    void replayAndAnalysisKnowNothingOfCells() {
        noClasses()
                .that()
                .resideInAnyPackage(
                        "..internal.engine..", "..simulator.internal.replay..", "..internal.analysis..", "..mpi..")
                .should()
                .dependOnClassesThat()
                .haveNameMatching(".*\\.(Domain|Topology|Grid|Mesh|Partition|Formula|Setting)")
                .check(CLASSES);
        noClasses()
                .that()
                .resideInAPackage("..internal.analysis..")
                .should()
                .dependOnClassesThat()
                .resideInAnyPackage("..internal.engine..", "..internal.machine..")
                .check(CLASSES);
    }
}
