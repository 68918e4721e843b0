// workloads/attraction.txt in plain C++. It prints its seconds and its result.

#include <chrono>
#include <cmath>
#include <cstdio>
#include <vector>

int main()
{
    constexpr size_t stars = 150;
    constexpr int rounds = 300;
    const auto start = std::chrono::steady_clock::now();
    std::vector<double> x;
    std::vector<double> y;
    std::vector<double> vx(stars);
    std::vector<double> vy(stars);
    for (size_t a = 1; a <= stars; ++a) {
        x.push_back(double(a * 89 % 301) - 150);
        y.push_back(double(a * a % 293) - 146);
    }
    for (int round = 0; round < rounds; ++round) {
        for (size_t a = 0; a < stars; ++a) {
            for (size_t b = a + 1; b < stars; ++b) {
                const double dx = x[b] - x[a];
                const double dy = y[b] - y[a];
                const double squared = dx * dx + dy * dy + 50;
                const double pull = 2 / (squared * std::sqrt(squared));
                vx[a] += pull * dx;
                vy[a] += pull * dy;
                vx[b] -= pull * dx;
                vy[b] -= pull * dy;
            }
        }
        for (size_t a = 0; a < stars; ++a) {
            x[a] += vx[a];
            y[a] += vy[a];
        }
    }
    const double result = std::floor(1000 * (x.front() + y.back()) + 0.5);
    const std::chrono::duration<double> seconds = std::chrono::steady_clock::now() - start;
    std::printf("%f %.0f\n", seconds.count(), result);
}
