#include "train/tasks.h"

#include "kernels/random.h"

#define FEWEST_DIGITS 4
#define MOST_DIGITS 10
#define FIRST_YEAR 1900
#define YEARS 200
/* One source in this many is kept out of training. */
#define HELD_OUT_SHARE 10

#define DIGITS "0 1 2 3 4 5 6 7 8 9"
#define DATE_WORDS                                                                                                     \
    "January February March April May June July August September October November December "                           \
    "Jan Feb Mar Apr Jun Jul Aug Sep Oct Nov Dec st nd rd th the of ,"

static const char *const MONTHS[] = {"January", "February", "March",     "April",   "May",      "June",
                                     "July",    "August",   "September", "October", "November", "December"};

/* Each writer ends the text, and returns the position of that end. */
static char *write_text(char *out, const char *text, int most) {
    for (; *text && most > 0; most--) *out++ = *text++;
    *out = '\0';
    return out;
}

static char *write_number(char *out, int number, int fewest_digits) {
    if (number >= 10 || fewest_digits > 1) out = write_number(out, number / 10, fewest_digits - 1);
    return write_text(out, &"0123456789"[number % 10], 1);
}

static void write_digits(char *out, const int *digits, int count) {
    for (int i = 0; i < count; i++) out = write_number(write_text(out, " ", i > 0), digits[i], 1);
}

static void digits_example(Task task, Random *random, char *source, char *target) {
    int count = FEWEST_DIGITS + random_below(random, MOST_DIGITS - FEWEST_DIGITS + 1);
    int digits[MOST_DIGITS] = {0};
    int answer[MOST_DIGITS] = {0};
    for (int i = 0; i < count; i++) {
        digits[i] = random_below(random, 10);
        int place = task == TASK_REVERSE ? count - 1 - i : i;
        for (; task == TASK_SORT && place > 0 && answer[place - 1] > digits[i]; place--)
            answer[place] = answer[place - 1];
        answer[place] = digits[i];
    }
    write_digits(source, digits, count);
    write_digits(target, answer, count);
}

/* Three digits seven times in ten, two digits twice, one digit once. */
static int draw_addend(Random *random) {
    int lot = random_below(random, 10);
    if (lot == 0) return random_below(random, 10);
    return lot <= 2 ? 10 + random_below(random, 90) : 100 + random_below(random, 900);
}

static void add_example(Random *random, char *source, char *target) {
    int first = draw_addend(random);
    int second = draw_addend(random);
    write_number(write_text(write_number(source, first, 1), "+", 1), second, 1);
    write_number(target, first + second, 1);
}

typedef struct {
    int year, month, day; /* January is 1 */
} Date;

static Date draw_date(Random *random) {
    static const int days[] = {31, 28, 31, 30, 31, 30, 31, 31, 30, 31, 30, 31};
    Date date = {.year = FIRST_YEAR + random_below(random, YEARS)};
    date.month = 1 + random_below(random, 12);
    bool leap = date.year % 4 == 0 && (date.year % 100 != 0 || date.year % 400 == 0);
    date.day = 1 + random_below(random, days[date.month - 1] + (date.month == 2 && leap));
    return date;
}

static const char *ordinal_ending(int day) {
    static const char *const endings[] = {"th", "st", "nd", "rd"};
    return endings[day % 10 <= 3 && day / 10 != 1 ? day % 10 : 0];
}

/* In a format, capitals stand for parts of the date. */
static void write_date(char *out, const char *format, Date date) {
    for (; *format; format++) {
        switch (*format) {
        case 'Y': out = write_number(out, date.year, 4); break;
        case 'M': out = write_text(out, MONTHS[date.month - 1], TASK_TEXT_BYTES); break;
        case 'S': out = write_text(out, MONTHS[date.month - 1], 3); break; /* short */
        case 'N': out = write_number(out, date.month, 2); break;           /* number */
        case 'D': out = write_number(out, date.day, 1); break;
        case 'Z': out = write_number(out, date.day, 2); break; /* with a zero */
        case 'O': out = write_text(write_number(out, date.day, 1), ordinal_ending(date.day), 2); break;
        default: out = write_text(out, format, 1);
        }
    }
}

static void date_example(Random *random, char *source, char *target) {
    static const char *const formats[] = {"D M Y",  "D M Y", "M D, Y", "M D Y",  "D S Y",
                                          "S D, Y", "Z S Y", "O M Y",  "M O, Y", "the O of M Y"};
    Date date = draw_date(random);
    write_date(source, formats[random_below(random, sizeof formats / sizeof formats[0])], date);
    write_date(target, "Y-N-Z", date);
}

static bool is_held_out(const char *source) {
    uint32_t hash = 0;
    for (; *source; source++) hash = derive_seed(hash, (unsigned char)*source);
    return hash % HELD_OUT_SHARE == 0;
}

void task_example(Task task, uint32_t seed, bool held_out, char *source_text, char *target_text) {
    Random random = {derive_seed(seed, held_out), 0};
    do {
        if (task == TASK_DATES)
            date_example(&random, source_text, target_text);
        else if (task == TASK_ADD)
            add_example(&random, source_text, target_text);
        else
            digits_example(task, &random, source_text, target_text);
    } while (is_held_out(source_text) != held_out);
}

bool gf_task_example(Task task, uint32_t seed, bool held_out, char *source_text, char *target_text) {
    if (!check_range("task", task, 0, TASK_COUNT - 1)) return false;
    task_example(task, seed, held_out, source_text, target_text);
    return true;
}

Tokenizer *gf_task_tokenizer(Task task, bool target) {
    if (!check_range("task", task, 0, TASK_COUNT - 1)) return NULL;
    const GfTextStyle joined = {.spacing = SPACING_NONE};
    if (task == TASK_DATES) return gf_tokenizer_create(target ? DIGITS " -" : DIGITS " " DATE_WORDS, &joined);
    if (task == TASK_ADD) return gf_tokenizer_create(target ? DIGITS : DIGITS " +", &joined);
    return gf_tokenizer_create(DIGITS, &(GfTextStyle){.spacing = SPACING_TOKENS});
}
