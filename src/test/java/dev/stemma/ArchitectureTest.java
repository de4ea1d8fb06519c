package dev.stemma;

import static com.tngtech.archunit.core.domain.JavaClass.Predicates.resideInAPackage;
import static com.tngtech.archunit.core.domain.JavaClass.Predicates.resideOutsideOfPackages;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.methods;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;

import com.tngtech.archunit.base.DescribedPredicate;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import com.tngtech.archunit.library.dependencies.Slice;
import dev.stemma.format.all.Formats;
import jakarta.annotation.security.RolesAllowed;
import jakarta.ws.rs.DELETE;
import jakarta.ws.rs.PATCH;
import jakarta.ws.rs.POST;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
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
        .resideOutsideOfPackages("dev.stemma.web..", "dev.stemma.cli..")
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
            "dev.stemma.cli..")
        .should()
        .dependOnClassesThat()
        .resideInAPackage("dev.stemma.graph")
        .check(STEMMA);
  }

  @ParameterizedTest
  @MethodSource("formatPackages")
  void sharedCodeUsesNoClassOfAFormat(String format) {
    noClasses()
        .that()
        .resideOutsideOfPackage(format + "..")
        .and()
        .doNotHaveSimpleName("Formats")
        .should()
        .dependOnClassesThat()
        .resideInAPackage(format + "..")
        .check(STEMMA);
  }

  /** Besides model and util, which all may use. */
  @ParameterizedTest
  @CsvSource({
    "util,",
    "model,",
    "topology,",
    "graph,",
    "papers,",
    "format, papers topology",
    "store, papers graph",
    "decisions, store graph",
    "support, papers topology decisions store graph",
    "whatif, support topology decisions store",
    "reviews, papers support topology decisions",
    "brief, reviews whatif support decisions",
    "policy, support",
    "derived, whatif support topology",
    "audit, decisions store graph",
    "ingest, format derived whatif support audit decisions store graph",
    "browse, papers topology format whatif support audit store graph",
    "figure, format browse reviews whatif support store topology",
    "export, brief figure browse reviews whatif support audit decisions store format"
  })
  void aPackageUsesOnlyThoseBelowIt(String name, String uses) {
    String[] allowed =
        Stream.of(StringUtils.split(name + " model util " + StringUtils.defaultString(uses)))
            .map(each -> "dev.stemma." + each + "..")
            .toArray(String[]::new);
    noClasses()
        .that()
        .resideInAPackage("dev.stemma." + name + "..")
        .should()
        .dependOnClassesThat(resideInAPackage("dev.stemma..").and(resideOutsideOfPackages(allowed)))
        .check(STEMMA);
  }

  static Stream<String> formatPackages() {
    return Formats.all().stream().map(format -> format.getClass().getPackageName());
  }

  @Test
  void packagesFormNoCycle() {
    slices().matching("dev.stemma.(*)..").should().beFreeOfCycles().check(STEMMA);
  }

  @ParameterizedTest
  @ValueSource(strings = {"cli", "web", "format"})
  void norDoAPackageAndThoseWithinIt(String name) {
    slices()
        .matching("dev.(**)")
        .that(
            DescribedPredicate.describe(
                "are within " + name,
                (Slice slice) -> slice.getNamePart(1).startsWith("stemma." + name)))
        .should()
        .beFreeOfCycles()
        .check(STEMMA);
  }

  @Test
  void aRouteThatChangesSomethingNamesItsOwnRole() {
    methods()
        .that()
        .areAnnotatedWith(POST.class)
        .or()
        .areAnnotatedWith(DELETE.class)
        .or()
        .areAnnotatedWith(PATCH.class)
        .should()
        .beAnnotatedWith(RolesAllowed.class)
        .check(STEMMA);
  }

  @Test
  void aWebClassTakesOnlyTheServicesThatItNeeds() {
    noClasses()
        .that()
        .resideInAPackage("dev.stemma.web.*..")
        .should()
        .dependOnClassesThat()
        .belongToAnyOf(Stemma.class)
        .check(STEMMA);
  }
}
