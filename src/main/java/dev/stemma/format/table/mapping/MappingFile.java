package dev.stemma.format.table.mapping;

import com.fasterxml.jackson.databind.JsonNode;
import com.networknt.schema.Schema;
import com.networknt.schema.SchemaRegistry;
import com.networknt.schema.SchemaRegistryConfig;
import com.networknt.schema.SpecificationVersion;
import com.networknt.schema.path.PathType;
import dev.stemma.format.CandidateFile;
import dev.stemma.format.input.InputErrors;
import dev.stemma.format.input.InputFile;
import dev.stemma.format.json.JsonCursor;
import dev.stemma.format.mapping.MappedFormat;
import dev.stemma.model.SourceLocation;
import dev.stemma.util.ClasspathResources;
import dev.stemma.util.Json;
import dev.stemma.util.Lazy;
import dev.stemma.util.Typos;
import dev.stemma.util.UserText;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Supplier;
import org.apache.commons.io.FilenameUtils;

/** Reads a mapping, and checks it against the published schema. */
public final class MappingFile {

  private static final int MOST_ERRORS = 10;
  private static final Supplier<JsonNode> SCHEMA_JSON =
      Lazy.of(
          () ->
              Json.read(
                  ClasspathResources.text("META-INF/resources/static/schemas/mapping-v1.json")));
  private static final Supplier<Schema> VALIDATOR =
      Lazy.of(
          () ->
              SchemaRegistry.withDefaultDialect(
                      SpecificationVersion.DRAFT_2020_12,
                      registry ->
                          registry.schemaRegistryConfig(
                              SchemaRegistryConfig.builder()
                                  .locale(Locale.ENGLISH)
                                  .pathType(PathType.JSON_POINTER)
                                  .build()))
                  .getSchema(SCHEMA_JSON.get()));

  private MappingFile() {}

  public static boolean isOne(CandidateFile candidate) {
    return FilenameUtils.getName(candidate.file().name()).equals(MappedFormat.MAPPING_FILE)
        || candidate
            .json()
            .schema()
            .filter(schema -> schema.startsWith("stemma_mapping/"))
            .isPresent();
  }

  public static Mapping read(InputFile file) {
    var errors = new InputErrors();
    List<JsonNode> values = new ArrayList<>();
    JsonCursor.read(file, errors, cursor -> values.add(cursor.value()));
    errors.refuseIfAny();
    VALIDATOR.get().validate(values.get(0)).stream()
        .limit(MOST_ERRORS)
        .forEach(
            error -> {
              String pointer = error.getInstanceLocation().toString();
              errors.add(
                  new SourceLocation(file.name(), pointer, 1, 1),
                  "The mapping is wrong%s: %s.%s"
                      .formatted(
                          pointer.isEmpty() ? "" : " at " + UserText.quote(pointer),
                          UserText.printable(error.getMessage()),
                          error.getKeyword().equals("additionalProperties")
                              ? " " + Typos.advice(error.getProperty(), keysAt(pointer))
                              : ""));
            });
    errors.refuseIfAny();
    return MappingJson.read(values.get(0));
  }

  private static List<String> keysAt(String pointer) {
    return SCHEMA_JSON
        .get()
        .at(pointer.isEmpty() ? "/properties" : "/$defs/table/properties")
        .propertyStream()
        .map(Map.Entry::getKey)
        .toList();
  }
}
