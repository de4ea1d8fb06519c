package dev.stemma.benchmark;

import dev.stemma.format.CandidateFile;
import dev.stemma.format.CountingSink;
import dev.stemma.format.Format;
import dev.stemma.format.InputDocument;
import dev.stemma.format.RecordSink;
import dev.stemma.format.all.Formats;
import dev.stemma.format.input.InputErrors;
import dev.stemma.format.input.InputFile;
import dev.stemma.util.Enums;
import java.io.IOException;
import java.lang.reflect.Proxy;
import java.nio.file.Path;
import java.util.EnumSet;
import java.util.List;
import java.util.TreeMap;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Consumer;
import java.util.stream.Stream;

/** Each reader by itself, with no database behind it, on some records and on a tenth of them. */
final class ReaderTrial {
  private static final int RUNS = 3;
  private static final int HEAP_SAMPLES = 10;

  private ReaderTrial() {}

  static void run(Workloads workloads, int records, Scorecard scorecard) throws IOException {
    for (FormatWorkload format : EnumSet.complementOf(EnumSet.of(FormatWorkload.MATRIX))) {
      Consumer<RecordSink> small = reading(workloads.of(format, records / 10));
      Consumer<RecordSink> large = reading(workloads.of(format, records));
      large.accept(new CountingSink());
      scorecard.growth(Enums.word(format) + ": time to read", seconds(large), seconds(small), "s");
      scorecard.growth(
          Enums.word(format) + ": live heap",
          megabytes(large, records),
          megabytes(small, records / 10),
          "MB");
    }
  }

  private static Consumer<RecordSink> reading(Path path) {
    var candidateFile = new CandidateFile(new InputFile("workload", path), new TreeMap<>());
    Format format =
        Formats.all().stream()
            .filter(each -> each.recognise(candidateFile).isPresent())
            .findFirst()
            .orElseThrow();
    List<InputDocument> documents = format.recognise(candidateFile).stream().toList();
    return sink -> {
      var errors = new InputErrors();
      format.read(documents, sink, errors);
      errors.refuseIfAny();
    };
  }

  private static double seconds(Consumer<RecordSink> reading) {
    return Stream.generate(() -> Trial.seconds(() -> reading.accept(new CountingSink())))
        .limit(RUNS)
        .sorted()
        .toList()
        .get(RUNS / 2);
  }

  /** The most that survives a collection, over some points in the reading. */
  static double megabytes(Consumer<RecordSink> reading, int records) {
    long before = liveBytes();
    var most = new AtomicLong(before);
    var calls = new AtomicLong();
    reading.accept(
        (RecordSink)
            Proxy.newProxyInstance(
                RecordSink.class.getClassLoader(),
                new Class<?>[] {RecordSink.class},
                (sink, method, arguments) -> {
                  if (method.getName().equals("record")
                      && calls.incrementAndGet() % (records / HEAP_SAMPLES) == 0) {
                    most.accumulateAndGet(liveBytes(), Math::max);
                  }
                  return null;
                }));
    return (most.get() - before) / 1e6;
  }

  private static long liveBytes() {
    System.gc();
    return Runtime.getRuntime().totalMemory() - Runtime.getRuntime().freeMemory();
  }
}
