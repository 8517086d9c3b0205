package rockery.text;

import com.google.gson.stream.JsonWriter;
import java.io.IOException;
import java.io.StringWriter;
import java.io.UncheckedIOException;

/** The fields of one JSON object. They are streamed, because Gson's reflective half is slow to start. */
@FunctionalInterface
public interface JsonFields {
    void writeTo(JsonWriter json) throws IOException;

    /** Returns the object on one line. It is safe inside a page's script element too. */
    default String toJson() {
        StringWriter text = new StringWriter();
        try (JsonWriter json = new JsonWriter(text)) {
            json.setHtmlSafe(true);
            writeTo(json.beginObject());
            json.endObject();
        } catch (IOException impossible) {
            throw new UncheckedIOException(impossible);
        }
        return text.toString();
    }
}
