package dev.stemma;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;

import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ArchitectureTest {
  private static final JavaClasses STEMMA =
      new ClassFileImporter()
          .withImportOption(new ImportOption.DoNotIncludeTests())
          .importPackages("dev.stemma");

  @Test
  void onlyTheGraphPackageKnowsNeo4j() {
    noClasses()
        .that()
        .resideOutsideOfPackage("dev.stemma.graph")
        .should()
        .dependOnClassesThat()
        .resideInAPackage("org.neo4j..")
        .check(STEMMA);
  }

  @Test
  void theCoreIsPlainJava() {
    noClasses()
        .that()
        .resideOutsideOfPackages("dev.stemma.web..", "dev.stemma.cli")
        .should()
        .dependOnClassesThat()
        .resideInAnyPackage(
            "io.quarkus.runtime..", "io.quarkus.arc..", "io.vertx..", "jakarta..", "picocli..")
        .check(STEMMA);
  }

  @Test
  void readersAlgorithmsAndFrontEndsRunNoQueries() {
    noClasses()
        .that()
        .resideInAnyPackage(
            "dev.stemma.format..",
            "dev.stemma.topology",
            "dev.stemma.model",
            "dev.stemma.web..",
            "dev.stemma.cli")
        .should()
        .dependOnClassesThat()
        .resideInAPackage("dev.stemma.graph")
        .check(STEMMA);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {"capabilitylab", "recall", "mcma", "lwc", "prov", "report", "spreadsheet"})
  void sharedCodeKnowsNoParticularFormat(String format) {
    noClasses()
        .that()
        .resideOutsideOfPackage("dev.stemma.format." + format)
        .and()
        .doNotHaveSimpleName("Formats")
        .should()
        .dependOnClassesThat()
        .resideInAPackage("dev.stemma.format." + format)
        .check(STEMMA);
  }

  @Test
  void packagesFormNoCycle() {
    slices().matching("dev.stemma.(*)..").should().beFreeOfCycles().check(STEMMA);
  }
}
