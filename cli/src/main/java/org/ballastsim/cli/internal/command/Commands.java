package org.ballastsim.cli.internal.command;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.stream.Collectors;
import org.ballastsim.cli.internal.base.Subcommand;
import picocli.CommandLine.Command;
import picocli.CommandLine.Help;

/** The commands, in the order of the help, and grouped by where a user starts. */
public final class Commands {
    /** The commands under one heading. */
    public record Group(String heading, List<Class<? extends Subcommand>> commands) {}

    public static final List<Group> GROUPS = List.of(
            new Group("From a model's run folders to a setting", List.of(TuneCommand.class, ProfileCommand.class)),
            new Group("From any MPI program", List.of(RecordCommand.class, ExplainCommand.class, InitCommand.class)),
            new Group(
                    "What if, with a scenario",
                    List.of(
                            CompareCommand.class,
                            SearchCommand.class,
                            AdviseCommand.class,
                            ScaleCommand.class,
                            PartitionCommand.class,
                            PlaceCommand.class,
                            RebalanceCommand.class)),
            new Group(
                    "Holding a scenario to measurements",
                    List.of(CalibrateCommand.class, WeighCommand.class, ProbeCommand.class, ReplayCommand.class)),
            new Group("Other", List.of(ExportCommand.class, ListCommand.class)));

    public static final List<Class<? extends Subcommand>> ALL =
            GROUPS.stream().flatMap(group -> group.commands().stream()).toList();

    private Commands() {}

    public static String name(Class<? extends Subcommand> command) {
        return command.getAnnotation(Command.class).name();
    }

    /** The list of commands in the help. */
    public static String listed(Help help) {
        return GROUPS.stream()
                .map(group -> help.createHeading("%n%s:%n", group.heading())
                        + help.commandList(group.commands().stream()
                                .map(Commands::name)
                                .collect(Collectors.toMap(
                                        name -> name,
                                        help.subcommands()::get,
                                        (first, same) -> first,
                                        LinkedHashMap::new))))
                .collect(Collectors.joining());
    }
}
