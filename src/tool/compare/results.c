#include "tool/compare/results.h"

#include "tool/base/paint.h"
#include "tool/compare/machine.h"

static bool is_in_any(const struct race *races, int count, const struct runner *runner)
{
    for (int i = 0; i < count; i++) {
        if (find_runner(&races[i], runner->name, runner->role))
            return true;
    }
    return false;
}

int list_runners(const struct race *races, int count, const struct runner *list[MOST_RUNNERS])
{
    int listed = 0;
    for (int i = 0; i < count; i++) {
        for (int j = 0; j < races[i].runner_count; j++) {
            if (!is_in_any(races, i, &races[i].runners[j]))
                list[listed++] = &races[i].runners[j];
        }
    }
    return listed;
}

const struct verdict_name VERDICT_NAMES[VERDICTS] = {{TTT_X_WINS, "x", "X wins"},
                                                     {TTT_O_WINS, "o", "O wins"},
                                                     {TTT_DRAW, "draw", "draws"},
                                                     {TTT_UNFINISHED, "unfinished", "unfinished"}};

struct phrase time_text(double ns)
{
    struct phrase time;
    if (ns < 999.95)
        sprintf(time.text, "%.1f", ns);
    else
        sprintf(time.text, "%s", number((unsigned long long)ns).text);
    return time;
}

struct phrase share_text(const struct race *race, int verdict)
{
    const unsigned long long count = race->verdicts[verdict_index(verdict)];
    const double percent = count ? 100.0 * (double)count / (double)race->offered : 0;
    struct phrase share;
    if (percent > 0 && percent < 1)
        sprintf(share.text, "<1%%");
    else if (percent > 99 && count < race->offered)
        sprintf(share.text, ">99%%");
    else
        sprintf(share.text, "%.0f%%", percent);
    return share;
}

struct phrase mix_text(const struct race *race)
{
    struct phrase mix;
    char *end = mix.text;
    for (int i = 0; i < VERDICTS; i++)
        end += sprintf(end, "%s%s %.8s", i ? ", " : "", VERDICT_NAMES[i].words,
                       share_text(race, VERDICT_NAMES[i].verdict).text);
    return mix;
}

struct phrase setting_text(const struct race *race)
{
    const struct machine machine = this_machine();
    struct phrase setting;
    sprintf(setting.text, "%s, %s, PCRE2 %s%s, seed %llu", machine.processor, machine.compiler,
            machine.pcre2, machine.has_jit ? "" : " without JIT",
            (unsigned long long)race->first_seed);
    return setting;
}

const char *calling_text(const struct race *race)
{
    if (!count_role(race, RIVAL_ROLE))
        return "";
    return " A rival is called once a board, and the engines in batches.";
}

const char *standing_text(enum standing standing)
{
    static const char *const words[] = {
        [SOUND] = "", [WRONG] = "wrong", [FAILED] = "failed", [SITS_OUT] = "sits out"};
    return words[standing];
}
