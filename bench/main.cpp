#include "harness.hpp"

#include <cstdio>
#include <hitzone.h>

int main(int argc, char **argv) {
    bool small = false;
    std::string csv;
    std::vector<std::string> filters;
    for (int i = 1; i < argc; i++) {
        std::string argument = argv[i];
        if (argument == "--small") {
            small = true;
        } else if (argument == "--csv" && i + 1 < argc) {
            csv = argv[++i];
        } else if (argument[0] != '-') {
            filters.push_back(argument);
        } else {
            std::fprintf(stderr, "usage: hitzone_bench [--small] [--csv FILE] [WORD...]\n"
                                 "Runs the workloads whose names hold a WORD; $ marks the end.\n");
            return 2;
        }
    }
    std::printf("hitzone %s on %s\n", hitzone_version(),
                hitzone_backend_name(hitzone_backend_best()));
    bench::Session session(small, filters);
    for (auto run : bench::suites()) {
        run(session);
    }
    return session.finish(csv);
}
