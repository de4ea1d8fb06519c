package dev.stemma.web;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.toMap;
import static java.util.stream.Collectors.toSet;

import com.fasterxml.jackson.annotation.JsonProperty;
import dev.stemma.util.ProblemDocument;
import io.quarkus.smallrye.openapi.OpenApiFilter;
import jakarta.ws.rs.core.MediaType;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;
import org.apache.commons.lang3.Strings;
import org.eclipse.microprofile.openapi.OASFactory;
import org.eclipse.microprofile.openapi.OASFilter;
import org.eclipse.microprofile.openapi.models.OpenAPI;
import org.eclipse.microprofile.openapi.models.Operation;
import org.eclipse.microprofile.openapi.models.media.Content;
import org.eclipse.microprofile.openapi.models.media.Schema;
import org.eclipse.microprofile.openapi.models.parameters.Parameter;
import org.eclipse.microprofile.openapi.models.responses.APIResponse;
import org.eclipse.microprofile.openapi.models.responses.APIResponses;
import org.jboss.jandex.AnnotationTarget;
import org.jboss.jandex.ClassInfo;
import org.jboss.jandex.IndexView;
import org.jboss.resteasy.reactive.ResponseStatus;
import org.jspecify.annotations.Nullable;

/** Adds to the OpenAPI description what holds for all routes, and so stands on none. */
@OpenApiFilter(stages = OpenApiFilter.RunStage.BUILD)
public final class ApiDescription implements OASFilter {
  private static final Map<String, String> FAILURES =
      new TreeMap<>(
          Map.of(
              "400", "The request is wrong",
              "404", "There is no such thing",
              "413", "It passes a limit",
              "422", "What it carried was refused",
              "503", "Try again later"));

  private final Set<String> nullable;

  /** By the operation's id. The scanner does not know this annotation either. */
  private final Map<String, String> statuses;

  /** The words of each enum, by the names of its constants, which is all that the scanner sees. */
  private final Map<Set<Object>, List<Object>> words = new HashMap<>();

  /**
   * The scanner does not know JSpecify. A property may be null here if any field of its name may
   * be.
   */
  public ApiDescription(IndexView index) throws ClassNotFoundException {
    for (ClassInfo type : index.getKnownClasses()) {
      if (type.isEnum()
          && type.name().toString().startsWith("dev.stemma.")
          && type.method("toString") != null) {
        Object[] constants = Class.forName(type.name().toString()).getEnumConstants();
        words.put(
            Stream.of(constants).map(each -> ((Enum<?>) each).name()).collect(toSet()),
            Stream.of(constants).<Object>map(Object::toString).toList());
      }
    }
    statuses =
        index.getAnnotations(ResponseStatus.class).stream()
            .collect(
                toMap(
                    status ->
                        status.target().asMethod().declaringClass().simpleName()
                            + "_"
                            + status.target().asMethod().name(),
                    status -> String.valueOf(status.value().asInt()),
                    (one, same) -> one));
    nullable =
        index.getAnnotations(Nullable.class).stream()
            .map(annotation -> annotation.target().asType().enclosingTarget())
            .flatMap(ApiDescription::propertyOf)
            .collect(toSet());
  }

  private static Stream<String> propertyOf(AnnotationTarget target) {
    return switch (target.kind()) {
      case FIELD ->
          Stream.of(target.asField())
              .filter(field -> field.declaringClass().isRecord())
              .map(field -> field.name());
      case METHOD ->
          Stream.of(target.asMethod())
              .filter(method -> method.hasDeclaredAnnotation(JsonProperty.class))
              .map(method -> method.name());
      default -> Stream.empty();
    };
  }

  @Override
  public Operation filterOperation(Operation operation) {
    APIResponses responses = operation.getResponses();
    String success = statuses.get(operation.getOperationId());
    if (success != null && responses.hasAPIResponse("200")) {
      responses.addAPIResponse(success, responses.getAPIResponse("200")).removeAPIResponse("200");
    }
    // A route that answers with no type of its own gives a file.
    APIResponse ok = responses.getAPIResponse("200");
    if (ok != null
        && (ok.getContent() == null
            || ok.getContent().getMediaTypes().values().stream()
                .allMatch(type -> type.getSchema() == null || type.getSchema().getRef() == null))) {
      ok.content(content(MediaType.WILDCARD, of(Schema.SchemaType.STRING).format("binary")));
    }
    // "SnapshotsApi_create" becomes "snapshotsCreate".
    String[] names = operation.getOperationId().split("Api_", 2);
    operation.setOperationId(StringUtils.uncapitalize(names[0]) + StringUtils.capitalize(names[1]));
    operation.setTags(null);
    FAILURES.forEach(
        (status, meaning) ->
            responses.addAPIResponse(
                status,
                OASFactory.createAPIResponse()
                    .description(meaning)
                    .content(
                        content(
                            ProblemDocument.MEDIA_TYPE,
                            OASFactory.createSchema().ref("Problem")))));
    return operation;
  }

  /** A snapshot and a store are named by a string. */
  @Override
  public Parameter filterParameter(Parameter parameter) {
    return parameter.getIn() == Parameter.In.PATH
        ? parameter.schema(of(Schema.SchemaType.STRING))
        : parameter;
  }

  @Override
  public Schema filterSchema(Schema schema) {
    List<Object> names = schema.getEnumeration();
    return names == null
        ? schema
        : schema.enumeration(words.getOrDefault(Set.copyOf(names), names));
  }

  @Override
  public void filterOpenAPI(OpenAPI api) {
    api.getComponents().getSchemas().values().stream()
        .filter(schema -> schema.getProperties() != null)
        .forEach(this::allowNulls);
    // A link writes its properties beside its own fields.
    requireNonNull(api.getComponents().getSchemas().get("Edge"))
        .additionalPropertiesSchema(OASFactory.createSchema())
        .removeProperty("properties");
    Schema problem =
        of(Schema.SchemaType.OBJECT)
            .description("RFC 9457. A refusal also has `errors`.")
            .additionalPropertiesSchema(OASFactory.createSchema())
            .addProperty("status", of(Schema.SchemaType.INTEGER));
    Stream.of("type", "title", "detail")
        .forEach(name -> problem.addProperty(name, of(Schema.SchemaType.STRING)));
    api.getComponents().addSchema("Problem", problem);
  }

  private void allowNulls(Schema object) {
    new LinkedHashMap<>(object.getProperties())
        .forEach(
            (name, property) -> {
              // Any JSON may be null already, and generators cannot name that union.
              if (nullable.contains(name) && !Strings.CS.endsWith(property.getRef(), "/AnyJson")) {
                object.addProperty(
                    name,
                    property.getRef() == null
                        ? property.addType(Schema.SchemaType.NULL)
                        : OASFactory.createSchema()
                            .addAnyOf(OASFactory.createSchema().ref(property.getRef()))
                            .addAnyOf(of(Schema.SchemaType.NULL)));
              }
            });
  }

  private static Schema of(Schema.SchemaType type) {
    return OASFactory.createSchema().addType(type);
  }

  private static Content content(String mediaType, Schema schema) {
    return OASFactory.createContent()
        .addMediaType(mediaType, OASFactory.createMediaType().schema(schema));
  }
}
