package dev.stemma.figure;

import java.awt.Color;
import java.awt.Font;
import java.awt.Shape;
import java.awt.font.FontRenderContext;
import java.awt.font.TextAttribute;
import java.awt.font.TextLayout;
import java.awt.geom.AffineTransform;
import java.awt.geom.PathIterator;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.text.Bidi;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.apache.commons.lang3.ArrayUtils;
import org.apache.pdfbox.cos.COSDictionary;
import org.apache.pdfbox.cos.COSName;
import org.apache.pdfbox.pdmodel.PDDocument;
import org.apache.pdfbox.pdmodel.PDPage;
import org.apache.pdfbox.pdmodel.PDPageContentStream;
import org.apache.pdfbox.pdmodel.common.PDRectangle;
import org.apache.pdfbox.pdmodel.documentinterchange.markedcontent.PDPropertyList;
import org.apache.pdfbox.pdmodel.font.PDType0Font;
import org.apache.pdfbox.pdmodel.graphics.state.RenderingMode;
import org.apache.pdfbox.util.Matrix;

/** Writes a scene as one page of PDF, with its font embedded. */
final class Pdf {
  private static final double POINTS_PER_PIXEL = 0.75;

  /** Readers refuse a longer side, in points. */
  private static final double LONGEST_SIDE = 14_400;

  /** The font has no bold, so its outlines are stroked. */
  private static final float BOLD_STROKE = 0.4f;

  private static final String NO_FONT =
      "A box stands for a letter for which this machine has no font. The SVG has them all.";

  private final PDPageContentStream page;
  private final PDType0Font font;

  private Pdf(PDPageContentStream page, PDType0Font font) {
    this.page = page;
    this.font = font;
  }

  static byte[] of(Scene drawn) throws IOException {
    Scene scene =
        texts(drawn.elements()).allMatch(Pdf::canShow)
            ? drawn
            : Caption.below(drawn, List.of(), List.of(NO_FONT));
    double scale =
        Math.min(
            POINTS_PER_PIXEL * drawn.scale(),
            LONGEST_SIDE / Math.max(scene.width(), scene.height()));
    try (var document = new PDDocument();
        InputStream fontFile = Typeface.fontFile()) {
      var sheet =
          new PDPage(
              new PDRectangle((float) (scene.width() * scale), (float) (scene.height() * scale)));
      document.addPage(sheet);
      document.getDocumentInformation().setTitle(scene.description());
      try (var page = new PDPageContentStream(document, sheet)) {
        page.transform(
            new Matrix(new AffineTransform(scale, 0, 0, -scale, 0, scene.height() * scale)));
        new Pdf(page, PDType0Font.load(document, fontFile)).write(scene.elements());
      }
      var bytes = new ByteArrayOutputStream();
      document.save(bytes);
      return bytes.toByteArray();
    }
  }

  private static Stream<Scene.Text> texts(List<Scene.Element> elements) {
    return elements.stream()
        .flatMap(
            element ->
                element instanceof Scene.Part part
                    ? texts(part.elements())
                    : element instanceof Scene.Text text ? Stream.of(text) : Stream.empty());
  }

  private static boolean canShow(Scene.Text text) {
    return needsNoShaping(text.text()) || machinesFont(text).canDisplayUpTo(text.text()) < 0;
  }

  private static boolean needsNoShaping(String text) {
    return text.codePoints().allMatch(Typeface::has)
        && !Bidi.requiresBidi(text.toCharArray(), 0, text.length());
  }

  /** Java finds each letter in whichever installed font has it. */
  private static Font machinesFont(Scene.Text text) {
    return new Font(Font.SANS_SERIF, text.bold() ? Font.BOLD : Font.PLAIN, (int) Typeface.SIZE);
  }

  private void write(List<Scene.Element> elements) throws IOException {
    for (Scene.Element element : elements) {
      page.saveGraphicsState();
      if (element instanceof Scene.Outline outline) {
        write(outline);
      } else if (element instanceof Scene.Text text) {
        write(text);
      } else if (element instanceof Scene.Part part) {
        page.transform(new Matrix(part.place()));
        write(part.elements());
      }
      page.restoreGraphicsState();
    }
  }

  private void write(Scene.Outline outline) throws IOException {
    Ink fill = outline.fill();
    if (fill != null) {
      page.setNonStrokingColor(new Color(fill.rgb()));
      trace(outline.shape());
      page.fill();
    }
    Scene.Pen pen = outline.pen();
    if (pen != null) {
      page.setStrokingColor(new Color(pen.ink().rgb()));
      page.setLineWidth((float) pen.width());
      page.setLineDashPattern(
          ArrayUtils.toPrimitive(
              pen.dashes().stream().map(Integer::floatValue).toArray(Float[]::new)),
          0);
      trace(outline.shape());
      page.stroke();
    }
  }

  private void write(Scene.Text text) throws IOException {
    double width = Typeface.width(text.text(), text.bold());
    page.transform(
        Matrix.getTranslateInstance(
            (float) (text.x() - text.alignment().shiftOf(width)), (float) text.y()));
    if (needsNoShaping(text.text())) {
      page.setNonStrokingColor(new Color(text.ink().rgb()));
      page.setStrokingColor(new Color(text.ink().rgb()));
      page.setLineWidth(BOLD_STROKE);
      show(text.text(), text.bold() ? RenderingMode.FILL_STROKE : RenderingMode.FILL, width);
      return;
    }
    // PDFBox neither joins nor reorders letters. Java does, so its outlines are drawn, with the
    // text attached for search and copying.
    var shaped =
        new TextLayout(
            text.text(),
            Map.of(
                TextAttribute.FONT,
                machinesFont(text),
                TextAttribute.RUN_DIRECTION,
                TextAttribute.RUN_DIRECTION_LTR),
            new FontRenderContext(null, true, true));
    double squeeze = Math.min(1, width / Math.max(1, shaped.getAdvance()));
    write(
        new Scene.Outline(
            shaped.getOutline(AffineTransform.getScaleInstance(squeeze, 1)), text.ink(), null));
    var attached = new COSDictionary();
    attached.setString(COSName.ACTUAL_TEXT, text.text());
    page.beginMarkedContent(COSName.getPDFName("Span"), PDPropertyList.create(attached));
    show("?", RenderingMode.NEITHER, width);
    page.endMarkedContent();
  }

  private void show(String text, RenderingMode mode, double width) throws IOException {
    page.beginText();
    page.setFont(font, (float) Typeface.SIZE);
    page.setRenderingMode(mode);
    page.setTextMatrix(
        Matrix.getScaleInstance((float) (width / Math.max(1, Typeface.width(text, false))), -1));
    page.showText(text);
    page.endText();
  }

  private void trace(Shape shape) throws IOException {
    float[] to = new float[6];
    for (PathIterator steps = shape.getPathIterator(null); !steps.isDone(); steps.next()) {
      switch (steps.currentSegment(to)) {
        case PathIterator.SEG_MOVETO -> page.moveTo(to[0], to[1]);
        case PathIterator.SEG_LINETO -> page.lineTo(to[0], to[1]);
        // Only letters have these, which are too small for the difference from a cubic to show.
        case PathIterator.SEG_QUADTO -> page.curveTo2(to[0], to[1], to[2], to[3]);
        case PathIterator.SEG_CUBICTO -> page.curveTo(to[0], to[1], to[2], to[3], to[4], to[5]);
        default -> page.closePath();
      }
    }
  }
}
