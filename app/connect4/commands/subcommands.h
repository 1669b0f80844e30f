/* The subcommands of connect4, and the choice between them. */
#ifndef DJ_APP_CONNECT4_COMMANDS_SUBCOMMANDS_H
#define DJ_APP_CONNECT4_COMMANDS_SUBCOMMANDS_H

/* Runs the subcommand that main's arguments name, or without one the game. Returns the exit status.
 */
int run_subcommand(int argc, char *argv[]);

/* Lists the subcommands on standard output, a line each, for --help. */
void print_subcommands(void);

/* Each is called as main is, with its own name in argv[0], and returns the exit status. */
int game_command(int argc, char *argv[]);
int solve_command(int argc, char *argv[]);
int analyze_command(int argc, char *argv[]);
int review_command(int argc, char *argv[]);
int puzzle_command(int argc, char *argv[]);
int games_command(int argc, char *argv[]);
int convert_command(int argc, char *argv[]);
int book_command(int argc, char *argv[]);
int engine_command(int argc, char *argv[]);
int match_command(int argc, char *argv[]);
int grade_command(int argc, char *argv[]);
int sample_command(int argc, char *argv[]);

#endif
