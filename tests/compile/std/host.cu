// Classes and functions that only the host can use may still be mentioned.
#include <atomic>
#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <deque>
#include <fstream>
#include <functional>
#include <list>
#include <map>
#include <memory>
#include <mutex>
#include <queue>
#include <random>
#include <set>
#include <sstream>
#include <stdexcept>
#include <string>
#include <sys/time.h>
#include <thread>
#include <unordered_map>
#include <vector>

#define CHECK(...) static_assert(__VA_ARGS__, "")
#define SIZE(size, ...) CHECK(sizeof(__VA_ARGS__) == size && alignof(__VA_ARGS__) == 8)

SIZE(24, std::vector<int>);
SIZE(40, std::vector<bool>);
SIZE(32, std::string);
SIZE(48, std::map<int, int>);
SIZE(48, std::set<std::string>);
SIZE(56, std::unordered_map<int, int>);
SIZE(24, std::list<int>);
SIZE(80, std::deque<int>);
SIZE(80, std::queue<int>);
SIZE(32, std::priority_queue<int>);
SIZE(16, std::shared_ptr<int>);
SIZE(8, std::unique_ptr<int[]>);
SIZE(16, std::unique_ptr<FILE, int (*)(FILE *)>);
SIZE(32, std::function<void()>);
SIZE(8, std::thread);
SIZE(8, std::atomic<long>);
SIZE(272, std::ostream);
SIZE(288, std::iostream);
SIZE(520, std::ifstream);
SIZE(528, std::fstream);
SIZE(376, std::ostringstream);
SIZE(16, std::out_of_range);
SIZE(5000, std::mt19937);
SIZE(2504, std::mt19937_64);
SIZE(32, std::normal_distribution<>);
SIZE(16, timeval);
#ifdef __x86_64__
SIZE(40, std::mutex);
#endif
CHECK(!std::is_trivially_copyable<std::string>::value &&
      std::is_copy_constructible<std::string>::value);
CHECK(!std::is_copy_constructible<std::unique_ptr<int>>::value &&
      !std::is_move_constructible<std::mutex>::value);
CHECK(std::is_base_of<std::exception, std::runtime_error>::value);
CHECK(std::is_same<time_t, long>::value &&std::is_same<ssize_t, long>::value && sizeof(uint) == 4);

struct Model {
    char tag;
    std::vector<float> weights;
    std::string name;
    std::atomic<short> users;
    float scale;

    __host__ __device__ void randomize() {
        if (scale < 0) {
            fprintf(stderr, "%zu", std::strlen("negative"));
            std::exit(rand());
        }
    }
};

__global__ void scale(const Model *model, float *out) {
    *out = model->scale;
}
