package dev.stemma.format.trace;

import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.MissingNode;
import com.fasterxml.jackson.databind.node.TextNode;
import com.google.errorprone.annotations.CanIgnoreReturnValue;
import dev.stemma.format.input.InputErrors;
import dev.stemma.format.input.InputFile;
import dev.stemma.format.input.Timestamps;
import dev.stemma.format.json.JsonCursor;
import dev.stemma.model.SourceLocation;
import dev.stemma.util.UserText;
import java.io.IOException;
import java.time.OffsetDateTime;
import java.util.Base64;
import java.util.HashMap;
import java.util.HexFormat;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.regex.Pattern;
import org.apache.commons.lang3.StringUtils;
import org.apache.commons.lang3.Strings;

/** Streams the spans of a file, in whichever envelope, and skips all that is not needed of them. */
final class SpanReader {
  /** The keys under which an envelope has spans, or further envelopes. */
  private static final Set<String> ENVELOPES =
      Set.of(
          "resourceSpans",
          "resource_spans",
          "scopeSpans",
          "scope_spans",
          "instrumentationLibrarySpans",
          "batches",
          "spans",
          "data",
          "trace",
          "result");

  private static final Pattern OTHER_SIGNAL =
      Pattern.compile("resource_?([lL]ogs|[mM]etrics|[pP]rofiles)");

  private static final Pattern OWN_FIELD =
      Pattern.compile(
          "(context\\.)?(trace_?[iI]d|span_?[iI]d)|parent(_id|_?[sS]pan_?[iI]d)|context|name|span_kind|start_?[tT]ime(_?[uU]nix_?[nN]ano)?|dropped_?[aA]ttributes_?[cC]ount");
  private static final Pattern BASE64_ID =
      Pattern.compile("[A-Za-z0-9+/]{22}==|[A-Za-z0-9+/]{11}=");
  private static final Set<String> MODEL_OPERATIONS =
      Set.of("chat", "text_completion", "generate_content");

  private final InputFile file;
  private final InputErrors errors;
  private final Entries entries;
  private final Gaps gaps;
  private final Consumer<Span> receiver;

  SpanReader(
      InputFile file, InputErrors errors, Entries entries, Gaps gaps, Consumer<Span> receiver) {
    this.file = file;
    this.errors = errors;
    this.entries = entries;
    this.gaps = gaps;
    this.receiver = receiver;
  }

  void read() {
    JsonCursor.readEach(
        file,
        errors,
        cursor -> {
          SourceLocation place = cursor.place();
          if (!readEnvelopeOrSpan(cursor)) {
            gaps.note(Gaps.Sort.NO_SPAN, place);
          }
        });
  }

  /**
   * Which of the two an object is shows only in its keys, and they come in any order. False if it
   * is neither.
   */
  @CanIgnoreReturnValue
  private boolean readEnvelopeOrSpan(JsonCursor cursor) throws IOException {
    if (!cursor.isObject()) {
      cursor.reject("This is neither a span nor a batch of spans. Check how the file was written.");
      return true;
    }
    SourceLocation place = cursor.place();
    Map<String, JsonNode> own = new HashMap<>();
    var attributes = new Attributes();
    var hasAttributes = new AtomicBoolean();
    var isEnvelope = new AtomicBoolean();
    cursor.forEachField(
        key -> {
          if (ENVELOPES.contains(key) && cursor.isArray()) {
            isEnvelope.set(true);
            cursor.forEachItem(this::readEnvelopeOrSpan);
          } else if (ENVELOPES.contains(key) && cursor.isObject()) {
            isEnvelope.set(readEnvelopeOrSpan(cursor) || isEnvelope.get());
          } else if (OTHER_SIGNAL.matcher(key).matches()) {
            isEnvelope.set(true);
            cursor.skip();
          } else if (key.equals("parentSpanContext")) {
            own.put("parentspanid", cursor.roughValue().path("spanId"));
          } else if (key.equals("attributes") || key.startsWith("attributes.")) {
            hasAttributes.set(true);
            readAttributes(cursor, StringUtils.substringAfter(key, "."), attributes);
          } else if (OWN_FIELD.matcher(key).matches()) {
            JsonNode value = cursor.roughValue();
            own.put(plainName(key), value);
            value
                .properties()
                .forEach(inner -> own.put(plainName(inner.getKey()), inner.getValue()));
          } else {
            cursor.skip();
          }
        });
    boolean isSpan = hasAttributes.get() || (!own.isEmpty() && !isEnvelope.get());
    if (isSpan) {
      accept(name -> own.getOrDefault(name, MissingNode.getInstance()), attributes, place);
    }
    return isSpan || isEnvelope.get();
  }

  /** {@code context.span_id} and {@code spanId} are both {@code spanid}. */
  private static String plainName(String key) {
    return Strings.CS.removeStart(key, "context.").replace("_", "").toLowerCase(Locale.ROOT);
  }

  /** {@code column} is empty where one value has them all. */
  private static void readAttributes(JsonCursor cursor, String column, Attributes attributes)
      throws IOException {
    if (column.isEmpty() && cursor.isObject()) {
      cursor.forEachField(key -> readAttribute(cursor, key, attributes));
    } else if (column.isEmpty() && cursor.isArray()) {
      cursor.forEachItem(
          item -> {
            JsonNode pair = item.roughValue();
            if (Attributes.isWanted(pair.path("key").asText())) {
              attributes.put(pair.path("key").asText(), Attributes.plain(pair.path("value")));
            }
          });
    } else {
      readAttribute(cursor, column, attributes);
    }
  }

  private static void readAttribute(JsonCursor cursor, String key, Attributes attributes)
      throws IOException {
    if (Attributes.isWanted(key)) {
      attributes.put(key, cursor.roughValue());
    } else {
      cursor.skip();
    }
  }

  private void accept(Function<String, JsonNode> own, Attributes attributes, SourceLocation place) {
    String trace = idOf(own.apply("traceid"));
    String id = idOf(own.apply("spanid"));
    if (trace.isEmpty() || id.isEmpty()) {
      errors.add(
          place,
          "This span has no %s id, so it cannot be placed in a trace. Export the spans with their ids."
              .formatted(trace.isEmpty() ? "trace" : "span"));
      return;
    }
    List<Entry> found = entries.retrieved(attributes, place);
    List<Entry> kept = entries.in(attributes, "reranker.output_documents", place);
    List<Entry> offered = entries.in(attributes, "reranker.input_documents", place);
    String kind =
        requireNonNullElse(
                attributes.text("openinference.span.kind"), own.apply("spankind").asText())
            .toUpperCase(Locale.ROOT);
    Span.Step step;
    if (!kept.isEmpty() || kind.equals("RERANKER")) {
      step = Span.Step.RERANKER;
    } else if (!found.isEmpty() || kind.equals("RETRIEVER")) {
      step = Span.Step.RETRIEVER;
    } else {
      step =
          kind.equals("LLM")
                  || MODEL_OPERATIONS.contains(attributes.get("gen_ai.operation.name").asText())
              ? Span.Step.MODEL
              : Span.Step.OTHER;
    }
    if (own.apply("droppedattributescount").asLong() > 0) {
      // A span of no known kind may have lost just the attribute that would tell.
      gaps.note(
          step == Span.Step.MODEL || (step == Span.Step.OTHER && !kind.isEmpty())
              ? Gaps.Sort.DROPPED_ELSEWHERE
              : Gaps.Sort.DROPPED,
          place);
    }
    receiver.accept(
        new Span(
            trace,
            id,
            StringUtils.defaultIfEmpty(
                idOf(own.apply("parentspanid")), idOf(own.apply("parentid"))),
            UserText.caption(requireNonNullElse(Attributes.textOf(own.apply("name")), id)),
            step,
            startOf(own),
            step == Span.Step.MODEL ? "" : questionIn(attributes),
            attributes.text("user.id"),
            attributes.text("session.id"),
            step == Span.Step.RERANKER ? kept : found,
            offered,
            place));
  }

  /** In hex, however it is written. Empty for none, which some exporters write as zeros. */
  private static String idOf(JsonNode written) {
    String id = Strings.CS.removeStart(requireNonNullElse(Attributes.textOf(written), ""), "0x");
    String hex =
        BASE64_ID.matcher(id).matches()
            ? HexFormat.of().formatHex(Base64.getDecoder().decode(id))
            : id.toLowerCase(Locale.ROOT);
    return StringUtils.containsOnly(hex, '0') ? "" : hex;
  }

  private static long startOf(Function<String, JsonNode> own) {
    JsonNode start =
        own.apply("starttimeunixnano").isMissingNode()
            ? own.apply("starttime")
            : own.apply("starttimeunixnano");
    OffsetDateTime time = start.asLong() == 0 ? Timestamps.parse(start.textValue()) : null;
    return time == null
        ? start.asLong()
        : TimeUnit.SECONDS.toNanos(time.toEpochSecond()) + time.getNano();
  }

  /** JSON is a step's arguments or a whole prompt, and no question. */
  private static String questionIn(Attributes attributes) {
    String input =
        StringUtils.left(attributes.get("input.value").asText(), Entries.READ_FOR_CAPTION).strip();
    return Strings.CS.startsWithAny(input, "{", "[")
        ? ""
        : UserText.caption(requireNonNullElse(Attributes.textOf(TextNode.valueOf(input)), ""));
  }
}
