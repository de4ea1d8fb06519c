package dev.stemma.figure;
import java.util.List;
import java.util.stream.IntStream;
import java.awt.geom.AffineTransform;
import java.util.Map;

/** The names along the side of a chart, one for each row or column. */
final class Labels {
private static final double ROOM = 210;
private static final double GAP = 8;

private Labels() {}

static String fitted(String name) { return String.join("", Typeface.wrap(name, false, ROOM, 1));}

/** Right-aligned, each in the middle of its {@code pitch}. */
static Scene level(List<String> names, double pitch, String description) {
double width = names.stream().mapToDouble(name -> Typeface.width(name, false)).max().orElse(0) + GAP;
return new Scene(width + GAP, names.size() * pitch, description, IntStream.range(0, names.size()).<Scene.Element>mapToObj(at ->
new Scene.Text(names.get(at), width, (at + 0.5) * pitch - Typeface.LINE_HEIGHT / 2 + Typeface.ASCENT, Ink.TEXT, false, Scene.Alignment.END)).toList());}

/** They read upward. */
static Scene upright(List<String> names, double pitch, String description) {
Scene level = level(names, pitch, description);
return new Scene(/* width= */ level.height(), /* height= */ level.width(), description,
List.of(new Scene.Part(new AffineTransform(0, -1, 1, 0, 0, level.width()), Map.of(), "", level.elements())));}
}
