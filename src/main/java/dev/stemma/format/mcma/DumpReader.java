package dev.stemma.format.mcma;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.MissingNode;
import com.fasterxml.jackson.databind.node.TextNode;
import dev.stemma.format.InputDocument;
import dev.stemma.format.RecordSink;
import dev.stemma.format.input.InputErrors;
import dev.stemma.format.input.InputFile;
import dev.stemma.format.json.JsonCursor;
import dev.stemma.model.Snapshot;
import dev.stemma.model.SourceLocation;
import dev.stemma.util.UserText;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.Reader;
import java.io.UncheckedIOException;
import java.nio.charset.CharacterCodingException;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.commons.io.IOUtils;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;

/** Reads the objects of either form of dump: the web application's stream, or the CLI's folder. */
final class DumpReader {
  /** Any minor version is read: each sort of object counts its own, and adds only fields. */
  private static final String VERSION = "1.0";

  private final RecordSink notices;
  private final InputErrors errors;
  private final Consumer<StoredObject> receiver;

  DumpReader(RecordSink notices, InputErrors errors, Consumer<StoredObject> receiver) {
    this.notices = notices;
    this.errors = errors;
    this.receiver = receiver;
  }

  static boolean isList(String start) {
    return Pattern.compile("\\s*\"?memory://[^\\t\\r\\n]+\\t\"?obj_").matcher(start).lookingAt();
  }

  void read(InputDocument document) {
    if (document.companions().isEmpty()) {
      JsonCursor.readEach(document.file(), errors, this::line);
    } else {
      readFolder(document);
    }
  }

  private void line(JsonCursor cursor) throws IOException {
    SourceLocation place = cursor.place();
    JsonNode line = cursor.value();
    JsonNode object = line.path("object");
    JsonNode content =
        object.has("interaction") ? object.path("interaction") : object.path("content");
    if (line.path("ok").isBoolean() && !line.path("ok").booleanValue()) {
      JsonNode error = line.path("error");
      failedRead(
          place,
          "This line records a failed read, so an object is missing: "
              + UserText.quote(
                  error
                      .path("message")
                      .asText(
                          error.isValueNode()
                              ? error.asText()
                              : error.path("code").asText("no reason given")))
              + ".");
    } else if (!object.path("logical_ref").isTextual() || content.isMissingNode()) {
      errors.add(
          place.child("object"),
          "This line has no `object` with a `logical_ref` and its content. Each line must be one"
              + " answer of /mcma/v1/library-object.");
    } else {
      accept(new StoredObject(object.path("logical_ref").asText(), object, content, place));
    }
  }

  private void readFolder(InputDocument list) {
    try (var lines = new BufferedReader(list.file().text())) {
      int number = 0;
      for (String line = lines.readLine(); line != null; line = lines.readLine()) {
        var place = new SourceLocation(list.file().name(), "", ++number, 1);
        String[] cells = StringUtils.stripAll(StringUtils.split(line, '\t'), " \"");
        if (cells.length >= 2 && cells[0].startsWith("memory://")) {
          readObject(cells[0], list.companions().get(cells[1] + ".json"), place);
        } else if (!line.isBlank()) {
          errors.add(
              place,
              "This line is not a reference, a tab and an object id. Write the list again with"
                  + " `mcma list`.");
        }
      }
    } catch (CharacterCodingException e) {
      errors.add(list.file().undecodable());
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private void readObject(String reference, @Nullable InputFile file, SourceLocation listed)
      throws IOException {
    if (file == null || file.head().length == 0) {
      failedRead(
          listed,
          "The file of "
              + UserText.quote(reference)
              + " under objects/ is missing or empty, so its read must have failed.");
      return;
    }
    List<JsonNode> content = new ArrayList<>();
    var broken = new InputErrors();
    JsonCursor.read(
        file,
        broken,
        cursor ->
            content.add(
                cursor.isObject() || cursor.isArray()
                    ? cursor.value()
                    : cursor.reject("This is text, not a record. Read it again.")));
    if (broken.count() > 0) {
      String text;
      try (Reader reader = file.text()) {
        text = IOUtils.toString(reader).replace("\r\n", "\n").stripTrailing();
      } catch (CharacterCodingException e) {
        errors.add(file.undecodable());
        return;
      }
      // A text memory is printed raw. Anything else that is not JSON has been damaged.
      if (!Kinds.suggestedBy(reference).equals(Kinds.MEMORY)
          || text.matches("(?s)\\s*\\{\\s*\".*")) {
        errors.add(broken.first().orElseThrow());
        return;
      }
      content.add(0, TextNode.valueOf(text));
    }
    accept(
        new StoredObject(
            reference,
            MissingNode.getInstance(),
            content.get(0),
            SourceLocation.startOf(file.name())));
  }

  private void failedRead(SourceLocation place, String message) {
    notices.notice(
        new Snapshot.Notice(place.file(), place.line(), message, Snapshot.Notice.Sort.UNREAD));
  }

  private void accept(StoredObject object) {
    StoredObject.Sort sort = object.sort();
    String version = object.content().path(sort.versionKey).asText(VERSION);
    List<String> missing =
        sort.required.stream()
            .filter(
                pointer ->
                    !object.content().at(pointer).isContainerNode()
                        && object.content().at(pointer).asText("").isEmpty())
            .toList();
    if (object.content().has("ciphertext_b64u")) {
      errors.add(object.place(), Mcma.ENCRYPTED);
    } else if (!version.matches("1\\.\\d+")) {
      errors.add(
          object.place(),
          "This record's `%s` is %s, and this Stemma knows only %s. If it is newer, use a newer Stemma."
              .formatted(sort.versionKey, UserText.quote(version), "1.x"));
    } else if (!missing.isEmpty()) {
      errors.add(
          object.place(),
          "The record %s lacks %s, which MCMA always writes. Read it from the library again."
              .formatted(UserText.quote(object.reference()), String.join(", ", missing)));
    } else if (sort == StoredObject.Sort.KNOWLEDGE
        && Entry.allOf(object.content()).stream().anyMatch(entry -> entry.reference().isEmpty())) {
      errors.add(
          object.place(),
          "An entry in this record's provenance has no `reference`. Read the record from the"
              + " library again.");
    } else if (sort != StoredObject.Sort.PLAIN
        && Stream.of("/epistemic/confidence", "/epistemic/evidence_count", "/validation/confidence")
            .anyMatch(pointer -> object.text(pointer) != null)) {
      errors.add(
          object.place(),
          "This record has a confidence or a count in quotation marks, where MCMA writes a number."
              + " Read it from the library again.");
    } else {
      receiver.accept(object);
    }
  }
}
