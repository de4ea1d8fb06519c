package dev.stemma.web.http;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.JsonMappingException;
import dev.stemma.util.Json;
import dev.stemma.util.Problem;
import java.util.Optional;

/** Binds a request's body, whatever type the request says that it has: curl's default is a form. */
public final class JsonBody {
  private JsonBody() {}

  public static <T> T read(String content, Class<T> type) {
    try {
      return Optional.ofNullable(
              Json.MAPPER
                  .readerFor(type)
                  .without(DeserializationFeature.FAIL_ON_UNKNOWN_PROPERTIES)
                  .<T>readValue(content))
          .orElseThrow(() -> Problem.badRequest("The body is null. Send one object."));
    } catch (JsonProcessingException e) {
      throw Problem.badRequest(
          e instanceof JsonMappingException mismatch && !mismatch.getPath().isEmpty()
              ? "The body's `"
                  + mismatch.getPath().get(0).getFieldName()
                  + "` is not of the form that this address takes."
              : "The body is not JSON. Send one object, with its strings in double quotes.");
    }
  }
}
