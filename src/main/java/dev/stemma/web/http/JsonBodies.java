package dev.stemma.web.http;

import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.BeanDescription;
import com.fasterxml.jackson.databind.DeserializationConfig;
import com.fasterxml.jackson.databind.DeserializationContext;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.JavaType;
import com.fasterxml.jackson.databind.JsonDeserializer;
import com.fasterxml.jackson.databind.JsonMappingException;
import com.fasterxml.jackson.databind.ObjectReader;
import com.fasterxml.jackson.databind.deser.BeanDeserializerModifier;
import com.fasterxml.jackson.databind.module.SimpleModule;
import dev.stemma.util.Enums;
import dev.stemma.util.Json;
import dev.stemma.util.Problem;
import jakarta.ws.rs.core.MediaType;
import jakarta.ws.rs.core.MultivaluedMap;
import jakarta.ws.rs.ext.MessageBodyReader;
import jakarta.ws.rs.ext.Provider;
import java.io.IOException;
import java.io.InputStream;
import java.lang.annotation.Annotation;
import java.lang.reflect.RecordComponent;
import java.lang.reflect.Type;
import org.apache.commons.lang3.function.Failable;
import org.apache.commons.lang3.reflect.FieldUtils;
import org.jspecify.annotations.Nullable;

/**
 * Binds a request's body to a record, whatever type the request says that it has: curl's default is
 * a form. Each part that is not {@code @Nullable} is required.
 */
@Provider
final class JsonBodies implements MessageBodyReader<Record> {
  private static final ObjectReader READER =
      Json.MAPPER
          .copy()
          .registerModule(new SimpleModule().setDeserializerModifier(new EnumWords()))
          .reader()
          .with(DeserializationFeature.FAIL_ON_NULL_FOR_PRIMITIVES)
          .without(DeserializationFeature.FAIL_ON_UNKNOWN_PROPERTIES)
          .without(DeserializationFeature.ACCEPT_FLOAT_AS_INT);

  /** An enum is read as it is in a query. */
  private static final class EnumWords extends BeanDeserializerModifier {
    @Override
    public JsonDeserializer<?> modifyEnumDeserializer(
        DeserializationConfig config,
        JavaType type,
        BeanDescription bean,
        JsonDeserializer<?> usual) {
      return new JsonDeserializer<>() {
        @Override
        public Object deserialize(JsonParser word, DeserializationContext context)
            throws IOException {
          return Enums.parse(type.getRawClass(), word.getText());
        }
      };
    }
  }

  @Override
  public boolean isReadable(
      Class<?> type, Type generic, Annotation[] annotations, MediaType mediaType) {
    return type.isRecord();
  }

  @Override
  public Record readFrom(
      Class<Record> type,
      Type generic,
      Annotation[] annotations,
      MediaType mediaType,
      MultivaluedMap<String, String> headers,
      InputStream content)
      throws IOException {
    try {
      Record body = READER.forType(type).readValue(content);
      if (body == null) {
        throw Problem.badRequest("The body is null. Send one object.");
      }
      requireParts(body, "");
      return body;
    } catch (JsonProcessingException e) {
      if (e.getCause() instanceof Problem problem) {
        throw problem;
      }
      throw Problem.badRequest(
          e instanceof JsonMappingException mismatch && !mismatch.getPath().isEmpty()
              ? "The body's `"
                  + mismatch.getPath().get(0).getFieldName()
                  + "` is not of the form that this address takes."
              : "The body is no JSON object. Send one, with its strings in double quotes.");
    }
  }

  private static void requireParts(Record body, String within) {
    for (RecordComponent part : body.getClass().getRecordComponents()) {
      Object value = Failable.call(() -> FieldUtils.readField(body, part.getName(), true));
      if (value == null && !part.getAnnotatedType().isAnnotationPresent(Nullable.class)) {
        throw Problem.badRequest("The body lacks `" + within + part.getName() + "`.");
      }
      if (value instanceof Record inner) {
        requireParts(inner, part.getName() + ".");
      }
    }
  }
}
