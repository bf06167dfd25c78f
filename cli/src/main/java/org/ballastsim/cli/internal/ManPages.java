package org.ballastsim.cli.internal;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import picocli.AutoComplete;
import picocli.CommandLine;
import picocli.CommandLine.Model.ArgSpec;
import picocli.CommandLine.Model.CommandSpec;

/**
 * Writes the man pages and the shell completion for the archive. Picocli's own generator gives AsciiDoc, which would
 * bring a Ruby runtime into the build.
 */
public final class ManPages {
    private static final String EPILOGUE = """
            .SH "EXIT STATUS"
            0 on success, 2 for bad input, and 1 for any other failure.
            .SH ENVIRONMENT
            .TP
            .B JAVA_HOME
            The Java to use, 17 or later.
            .TP
            .B JAVA_OPTS
            Options for Java, such as \\-Xmx8g.
            .TP
            .B BALLAST_CLASSPATH
            Jars with plug-ins.
            .SH "SEE ALSO"
            The manual, in the folder docs beside bin.
            """;

    /** Picocli offers the names of enum constants, which users write in lower case. */
    private static final Pattern CHOICES = Pattern.compile("(?<=_option_args=\\()[\\w\" ]*");

    private ManPages() {}

    /** Takes the folder {@code share} and the version. */
    public static void main(String[] args) throws IOException {
        CommandLine ballast = Main.commandLine();
        Path pages = Files.createDirectories(Path.of(args[0], "man", "man1"));
        for (CommandLine command : Stream.concat(Stream.of(ballast), ballast.getSubcommands().values().stream())
                .toList()) {
            Files.writeString(
                    pages.resolve(command.getCommandSpec().qualifiedName("-") + ".1"), page(command, args[1]));
        }
        Files.writeString(
                Files.createDirectories(Path.of(args[0], "bash-completion", "completions"))
                        .resolve("ballast"),
                CHOICES.matcher(AutoComplete.bash("ballast", ballast))
                        .replaceAll(choices -> choices.group().toLowerCase(Locale.ROOT)));
    }

    private static String page(CommandLine command, String version) {
        CommandSpec spec = command.getCommandSpec();
        String name = spec.qualifiedName("-");
        Stream<String> arguments = spec.positionalParameters().stream().map(ManPages::label);
        Stream<String> commands = spec.subcommands().values().stream()
                .map(CommandLine::getCommandSpec)
                .map(each -> entry(
                        each.qualifiedName("-") + "(1)", each.usageMessage().description()));
        Stream<String> positional =
                spec.positionalParameters().stream().map(each -> entry(label(each), each.description()));
        Stream<String> options = spec.options().stream()
                .filter(option -> !option.hidden())
                .map(option -> entry(
                        String.join(", ", option.names()) + (option.arity().max() > 0 ? " " + label(option) : ""),
                        option.description()));
        return ".TH " + name.toUpperCase(Locale.ROOT) + " 1 \"\" \"Ballast " + version + "\"\n" + ".SH NAME\n" + name
                + " \\- " + text(spec.usageMessage().description()) + ".SH SYNOPSIS\n.B " + spec.qualifiedName() + "\n"
                + text(
                        spec.subcommands().isEmpty() ? "[OPTION]..." : "COMMAND",
                        arguments.collect(Collectors.joining(" ")))
                + section("COMMANDS", commands) + section("ARGUMENTS", positional) + section("OPTIONS", options)
                + EPILOGUE;
    }

    private static String label(ArgSpec argument) {
        return argument.paramLabel() + (argument.arity().max() > 1 ? "..." : "");
    }

    private static String section(String title, Stream<String> entries) {
        String body = entries.collect(Collectors.joining());
        return body.isEmpty() ? "" : ".SH " + title + "\n" + body;
    }

    private static String entry(String term, String[] description) {
        return ".TP\n.B " + text(term) + text(description);
    }

    /** One line, in which nothing is a request to roff. */
    private static String text(String... parts) {
        return "\\&"
                + String.join(" ", parts)
                        .replace("%%", "%")
                        .replaceAll("%n|\\s+", " ")
                        .strip()
                        .replace("\\", "\\e")
                        .replace("-", "\\-")
                        .replace("'", "\\(aq")
                        .replace("\"", "\\(dq")
                + "\n";
    }
}
