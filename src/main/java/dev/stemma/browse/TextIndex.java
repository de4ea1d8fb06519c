package dev.stemma.browse;

import dev.stemma.util.Problem;
import dev.stemma.util.SearchText;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.BitSet;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.ObjIntConsumer;
import java.util.stream.IntStream;
import org.apache.commons.io.function.Uncheck;
import org.apache.commons.lang3.StringUtils;
import org.apache.lucene.analysis.Analyzer;
import org.apache.lucene.analysis.core.WhitespaceTokenizerFactory;
import org.apache.lucene.analysis.custom.CustomAnalyzer;
import org.apache.lucene.document.Field;
import org.apache.lucene.document.FieldType;
import org.apache.lucene.document.NumericDocValuesField;
import org.apache.lucene.index.DirectoryReader;
import org.apache.lucene.index.IndexOptions;
import org.apache.lucene.index.IndexWriter;
import org.apache.lucene.index.IndexWriterConfig;
import org.apache.lucene.index.LeafReaderContext;
import org.apache.lucene.index.NumericDocValues;
import org.apache.lucene.index.Term;
import org.apache.lucene.search.BooleanClause;
import org.apache.lucene.search.BooleanQuery;
import org.apache.lucene.search.DocIdSetIterator;
import org.apache.lucene.search.IndexSearcher;
import org.apache.lucene.search.Query;
import org.apache.lucene.search.ScoreMode;
import org.apache.lucene.search.Scorer;
import org.apache.lucene.search.Weight;
import org.apache.lucene.search.WildcardQuery;
import org.apache.lucene.store.ByteBuffersDirectory;

/**
 * A Lucene index in memory. It finds the texts in which each of some words occurs, also within a
 * longer one.
 */
final class TextIndex {
  private static final String TEXT = "text";
  private static final String NUMBER = "number";
  private static final int MOST_WORDS = 200;

  /** A word of a search is cut to this, which is more than any title has. */
  private static final int LONGEST_WORD = 250;

  /** Lucene takes terms of 32,766 bytes. */
  private static final int LONGEST_TERM = 8000;

  private final IndexSearcher searcher;

  /** {@code texts} passes on each text with its number. */
  TextIndex(Consumer<ObjIntConsumer<String>> texts) {
    var type = new FieldType();
    type.setIndexOptions(IndexOptions.DOCS);
    type.setOmitNorms(true);
    var directory = new ByteBuffersDirectory();
    try (Analyzer words =
            CustomAnalyzer.builder()
                .withTokenizer(
                    WhitespaceTokenizerFactory.class, "maxTokenLen", String.valueOf(LONGEST_TERM))
                .build();
        var writer =
            new IndexWriter(directory, new IndexWriterConfig(words).setRAMBufferSizeMB(64))) {
      texts.accept(
          (text, number) ->
              Uncheck.get(
                  () ->
                      writer.addDocument(
                          List.of(
                              new Field(TEXT, SearchText.folded(text), type),
                              new NumericDocValuesField(NUMBER, number)))));
      // A search looks at every term, and each segment would repeat most of them.
      writer.forceMerge(1);
      writer.commit();
      searcher = new IndexSearcher(DirectoryReader.open(directory));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** The numbers of the texts that have all of these folded words, in order. */
  IntStream containing(List<String> words) {
    if (words.size() > MOST_WORDS) {
      throw Problem.badRequest("A search takes up to " + MOST_WORDS + " words.");
    }
    var query = new BooleanQuery.Builder();
    words.forEach(
        word ->
            query.add(
                new WildcardQuery(
                    new Term(
                        TEXT,
                        "*"
                            + StringUtils.left(word, LONGEST_WORD).replaceAll("[*?\\\\]", "\\\\$0")
                            + "*"),
                    Integer.MAX_VALUE / 100),
                BooleanClause.Occur.FILTER));
    return Uncheck.get(() -> numbersOf(query.build())).stream();
  }

  private BitSet numbersOf(Query query) throws IOException {
    var found = new BitSet();
    Weight weight = searcher.createWeight(searcher.rewrite(query), ScoreMode.COMPLETE_NO_SCORES, 1);
    for (LeafReaderContext segment : searcher.getIndexReader().leaves()) {
      Scorer scorer = weight.scorer(segment);
      NumericDocValues numbers = segment.reader().getNumericDocValues(NUMBER);
      DocIdSetIterator documents = scorer == null ? DocIdSetIterator.empty() : scorer.iterator();
      while (documents.nextDoc() != DocIdSetIterator.NO_MORE_DOCS
          && numbers.advanceExact(documents.docID())) {
        found.set((int) numbers.longValue());
      }
    }
    return found;
  }
}
