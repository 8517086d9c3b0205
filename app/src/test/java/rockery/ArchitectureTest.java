package rockery;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.Architectures.layeredArchitecture;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;

import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import org.junit.jupiter.api.Test;

class ArchitectureTest {
    private static final JavaClasses CLASSES = new ClassFileImporter()
            .withImportOption(ImportOption.Predefined.DO_NOT_INCLUDE_TESTS)
            .importPackages("rockery");

    @Test
    void theArrowsPointOneWay() {
        layeredArchitecture()
                .consideringOnlyDependenciesInLayers()
                .layer("cli")
                .definedBy("rockery.cli")
                .layer("judge")
                .definedBy("rockery.judge..")
                .layer("back ends")
                .definedBy("rockery.puzzle.stones..", "rockery.puzzle.garden..")
                .layer("puzzle")
                .definedBy("rockery.puzzle")
                .layer("replay")
                .definedBy("rockery.replay")
                .layer("text")
                .definedBy("rockery.text")
                .layer("library")
                .definedBy("rockery.stones", "rockery.garden")
                .layer("internals")
                .definedBy("rockery.internal", "rockery.garden.search", "rockery.garden.fast")
                .whereLayer("cli")
                .mayNotBeAccessedByAnyLayer()
                .whereLayer("judge")
                .mayOnlyBeAccessedByLayers("cli")
                .whereLayer("back ends")
                .mayOnlyBeAccessedByLayers("cli")
                .whereLayer("puzzle")
                .mayOnlyBeAccessedByLayers("cli", "judge", "back ends")
                .whereLayer("replay")
                .mayOnlyBeAccessedByLayers("cli", "judge", "back ends", "puzzle")
                .whereLayer("library")
                .mayOnlyBeAccessedByLayers("back ends", "replay")
                .whereLayer("internals")
                .mayOnlyBeAccessedByLayers("library")
                .check(CLASSES);
    }

    @Test
    void noPackagesFormACycle() {
        slices().matching("rockery.(**)").should().beFreeOfCycles().check(CLASSES);
    }

    @Test
    void thePuzzlesKnowNothingOfEachOther() {
        noClasses()
                .that()
                .resideInAPackage("..stones..")
                .should()
                .dependOnClassesThat()
                .resideInAPackage("..garden..")
                .check(CLASSES);
        noClasses()
                .that()
                .resideInAPackage("..garden..")
                .should()
                .dependOnClassesThat()
                .resideInAPackage("..stones..")
                .check(CLASSES);
    }
}
