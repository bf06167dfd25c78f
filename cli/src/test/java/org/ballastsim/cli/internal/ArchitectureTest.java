package org.ballastsim.cli.internal;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.Architectures.layeredArchitecture;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;

import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import java.util.List;
import org.junit.jupiter.api.Test;

class ArchitectureTest {
    private static final JavaClasses CLASSES = new ClassFileImporter()
            .withImportOption(new ImportOption.DoNotIncludeTests())
            .importPackages("org.ballastsim");

    @Test
    void modulesDependInOneDirection() {
        var modules = layeredArchitecture().consideringOnlyDependenciesInLayers();
        for (String module :
                List.of("simulator", "partitioners", "patterns", "scenarios", "mpi", "validation", "report", "cli")) {
            modules = modules.layer(module).definedBy("org.ballastsim." + module + "..");
        }
        modules.whereLayer("simulator")
                .mayNotAccessAnyLayer()
                .whereLayer("partitioners")
                .mayOnlyAccessLayers("simulator")
                .whereLayer("patterns")
                .mayOnlyAccessLayers("simulator")
                .whereLayer("scenarios")
                .mayOnlyAccessLayers("simulator", "partitioners", "patterns")
                .whereLayer("mpi")
                .mayOnlyAccessLayers("simulator")
                .whereLayer("validation")
                .mayOnlyAccessLayers("simulator", "patterns", "scenarios", "mpi")
                .whereLayer("report")
                .mayOnlyAccessLayers("simulator", "scenarios", "mpi", "validation")
                .whereLayer("cli")
                .mayOnlyAccessLayers("simulator", "partitioners", "scenarios", "mpi", "validation", "report")
                .check(CLASSES);
    }

    @Test
    void theSimulatorsInternalPackagesFormNoCycle() {
        slices().matching("org.ballastsim.simulator.internal.(*)..")
                .should()
                .beFreeOfCycles()
                .check(CLASSES);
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
