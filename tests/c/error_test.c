#include <string.h>

#include "api/error.h"
#include "check.h"

int main(void) {
    CHECK(check_range("width", 1024, 1, 1024));
    CHECK(!check_range("dropout", NAN, 0, 1));
    CHECK(!check_range("width", 1025, 1, 1024));
    CHECK(strcmp(gf_error()->code, "out_of_range") == 0 && strcmp(gf_error()->subject, "width") == 0);
    CHECK_CLOSE(gf_error()->value, 1025, 0);

    char long_subject[1000] = {0};
    memset(long_subject, 'a', sizeof long_subject - 1);
    CHECK(!fail("unknown", long_subject, 0, 0, 0));
    CHECK(strlen(gf_error()->subject) < strlen(long_subject));
    return 0;
}
