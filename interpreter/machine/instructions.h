#pragma once

#include "interpreter/compiler/forms.h"
#include "interpreter/machine/machine.h"
#include "interpreter/machine/operations.h"

#include <limits>

#ifdef __x86_64__
#include <emmintrin.h>
#endif

namespace windfall {

// The code of each form of instruction. Read compiler/ir.h first.
//
// All of it is inlined into the one hot loop, so the members live in the processor's registers. Each function
// that returns a bool returns false, having changed nothing, to hand the statement to the machine.
class Instructions {
public:
    Instructions(Machine& machine, double* spares)
        : m_machine(machine), m_core(machine.core()), m_spares(spares)
    {
    }

    Q_ALWAYS_INLINE void takeOverAt(int statement)
    {
        m_in = m_machine.program().codeOf(statement);
        m_last = 0;
        m_stepsToQuestion = m_core.warps ? m_core.stepsToQuestion : 1;
    }
    // Returns the statement.
    Q_ALWAYS_INLINE int handOver()
    {
        if (m_core.warps)
            m_core.stepsToQuestion = m_stepsToQuestion;
        return m_in->statement;
    }
    Q_ALWAYS_INLINE quint16 nextForm() const { return m_in->form; }

    template <int number>
    Q_ALWAYS_INLINE bool execute()
    {
        if constexpr (number < forms::table.count) {
            constexpr Form form = forms::table.byNumber[number];
            const bool isDone = executeAs<form>();
            // If it had to outlast the calls in other instructions, it would be kept in memory.
            if (!form.makesNumber() || form.result != To::Last)
                m_last = 0;
            return isDone;
        }
        return false;
    }

private:
    using Input = Instruction::Input;
    static constexpr double unknown = std::numeric_limits<double>::quiet_NaN();

    template <Form form>
    Q_ALWAYS_INLINE bool executeAs()
    {
        if constexpr (form.makesNumber())
            return deliver<form.result>(calculate<form>());
        else if constexpr (form.jumpsOnComparison() || form.loopsOnComparison())
            return jumpOnComparison<form>();
        else if constexpr (form.op == Op::Replace || form.op == Op::AddItem || form.op == Op::DeleteItem)
            return changeList<form>();
        else if constexpr (form.op == Op::Copy || form.op == Op::JumpOnTruth)
            return useValue<form>();
        else if constexpr (form.inputCount() == 1)
            return useNumber<form.op>(number<form.left>(m_in->left));
        else
            return control<form.op>();
    }

    Q_ALWAYS_INLINE bool goOn()
    {
        ++m_in;
        return true;
    }

    Q_ALWAYS_INLINE bool jumpIf(bool condition)
    {
        // The hint keeps this a branch. As a conditional move, it would hold up every instruction after it.
        if (Q_LIKELY(condition)) {
            m_in = m_in->destination();
            return true;
        }
        return goOn();
    }

    // From 0. For NaN, and all that is below 1, it is past the end of any list.
    static Q_ALWAYS_INLINE size_t placeOf(double index)
    {
#ifdef __x86_64__
        return size_t(_mm_cvttsd_si64(_mm_set_sd(index))) - 1; // Unlike a cast, it may be given anything.
#else
        return size_t(std::abs(index) < std::numeric_limits<int>::max() ? int(index) : 0) - 1;
#endif
    }

    template <From from>
    Q_ALWAYS_INLINE double indexOrNumber(const Input& input) const
    {
        return Form::usesLast(from) ? m_last : m_core.places.quickNumber(input.place);
    }

    template <From from>
    Q_ALWAYS_INLINE double number(const Input& input) const
    {
        if constexpr (from == From::Place || from == From::Last)
            return indexOrNumber<from>(input);
        const ValueList& list = m_core.places.list(input.list);
        const size_t place = placeOf(indexOrNumber<from>(input));
        return Q_LIKELY(place < size_t(list.size())) ? list.quickNumberAt(qsizetype(place)) : unknown;
    }

    // The two parts of a value. Code::Counted stands for anything that is not for us.
    template <From from>
    Q_ALWAYS_INLINE std::pair<double, Value::Code> plainValue(const Input& input) const
    {
        if constexpr (from == From::Place) {
            const Value& value = m_core.places.value(input.place);
            return {value.quickNumber(), Q_LIKELY(value.isPlain()) ? value.code() : Value::Code::Counted};
        }
        if constexpr (from == From::Last)
            return {m_last, Q_UNLIKELY(std::isnan(m_last)) ? Value::Code::Counted : Value::Code::Number};
        const ValueList& list = m_core.places.list(input.list);
        const size_t place = placeOf(indexOrNumber<from>(input));
        if (Q_UNLIKELY(place >= size_t(list.size())))
            return {0, Value::Code::Counted};
        return {list.quickNumberAt(qsizetype(place)), list.codeAt(qsizetype(place))};
    }

    template <Form form>
    Q_ALWAYS_INLINE double calculate() const
    {
        if constexpr (form.op == Op::Length)
            return double(m_core.places.list(m_in->left.list).size());
        const double left = number<form.left>(m_in->left);
        const double right = form.inputCount() == 2 ? number<form.right>(m_in->right) : 0;
        switch (form.op) {
        // clang-format off
        case Op::Add:        return left + right;
        case Op::Subtract:   return left - right;
        case Op::Multiply:   return left * right;
        case Op::Divide:     return left / right;
        case Op::Modulo:     return modulo(left, right);
        case Op::Less:       return std::isunordered(left, right) ? unknown : double(left < right);
        case Op::Equal:      return std::isunordered(left, right) ? unknown : double(left == right);
        case Op::Either:     return left + right - left * right;
        case Op::Not:        return 1 - left;
        case Op::SquareRoot: return std::sqrt(left);
        case Op::Absolute:   return std::abs(left);
        case Op::Floor:      return std::floor(left);
        case Op::Round:      return roundHalfUp(left);
        case Op::Maths:      return applyMaths(MathsFunction(m_in->detail), left);
        default:             return left;
            // clang-format on
        }
    }

    template <To to>
    Q_ALWAYS_INLINE bool deliver(double result)
    {
        if constexpr (to == To::Last) {
            m_spares[m_in->spare] = m_last = result;
            return goOn();
        }
        Value& place = m_core.places.value(m_in->place);
        const double stored = to == To::PlaceAdded ? place.quickNumber() + result : result;
        return Q_LIKELY(!std::isnan(stored)) && store(place, stored, Value::Code::Number);
    }

    Q_ALWAYS_INLINE bool store(Value& place, double quickNumber, Value::Code code)
    {
        if (Q_UNLIKELY(!place.isPlain()))
            return false;
        place = Value(quickNumber, code);
        return goOn();
    }

    template <Form form>
    Q_ALWAYS_INLINE bool jumpOnComparison()
    {
        using enum Op;
        constexpr Op op = form.op;
        const double left = number<form.left>(m_in->left);
        const double right = number<form.right>(m_in->right);
        if (Q_UNLIKELY(std::isunordered(left, right)))
            return jumpOnWords<form>();
        if (form.loopsOnComparison() && !takeStep())
            return false;
        if constexpr (op == JumpIfLess || op == LoopIfLess || op == JumpUnlessLess || op == LoopUnlessLess)
            return jumpIf(std::isless(left, right) == (op == JumpIfLess || op == LoopIfLess));
        return jumpIf(!std::islessgreater(left, right) == (op == JumpIfEqual || op == LoopIfEqual));
    }

    template <Form form>
    Q_ALWAYS_INLINE bool jumpOnWords()
    {
        constexpr bool jumpsIfEqual = form.op == Op::JumpIfEqual || form.op == Op::LoopIfEqual;
        constexpr bool asksEqual =
            jumpsIfEqual || form.op == Op::JumpUnlessEqual || form.op == Op::LoopUnlessEqual;
        if constexpr (asksEqual && !Form::usesLast(form.left) && !Form::usesLast(form.right)) {
            if (!m_in->detail || !isThere<form.left>(m_in->left) || !isThere<form.right>(m_in->right))
                return false;
            const auto [left, leftCode] = plainValue<form.left>(m_in->left);
            const auto [right, rightCode] = plainValue<form.right>(m_in->right);
            const std::optional<bool> isEqual = Value::equalByKeys(left, leftCode, right, rightCode);
            return isEqual && (!form.loopsOnComparison() || takeStep()) && jumpIf(*isEqual == jumpsIfEqual);
        }
        return false;
    }

    template <From from>
    Q_ALWAYS_INLINE bool isThere(const Input& input) const
    {
        return from == From::Place
               || placeOf(indexOrNumber<from>(input)) < size_t(m_core.places.list(input.list).size());
    }

    template <Form form>
    Q_ALWAYS_INLINE bool changeList()
    {
        ValueList& list = m_core.places.list(m_in->place);
        bool isDone = false;
        if constexpr (form.op == Op::AddItem) {
            const auto [quickNumber, code] = plainValue<form.left>(m_in->left);
            isDone = code != Value::Code::Counted && list.size() < longestScriptedList
                     && list.appendQuickly(quickNumber, code);
        } else if (const size_t place = placeOf(number<form.left>(m_in->left));
                   Q_UNLIKELY(place >= size_t(list.size()))) {
            return false;
        } else if constexpr (form.op == Op::DeleteItem) {
            isDone = list.removeQuickly(qsizetype(place));
        } else {
            const auto [quickNumber, code] = plainValue<form.right>(m_in->right);
            isDone = code != Value::Code::Counted && list.replaceQuickly(qsizetype(place), quickNumber, code);
        }
        if (Q_UNLIKELY(!isDone))
            return false;
        ++*m_core.actions;
        return goOn();
    }

    template <Form form>
    Q_ALWAYS_INLINE bool useValue()
    {
        if constexpr (form.op == Op::Copy && form.left == From::Place) {
            m_core.places.value(m_in->place) = m_core.places.value(m_in->left.place);
            return goOn();
        }
        const auto [quickNumber, code] = plainValue<form.left>(m_in->left);
        if (Q_UNLIKELY(code == Value::Code::Counted))
            return false;
        if constexpr (form.op == Op::Copy)
            return store(m_core.places.value(m_in->place), quickNumber, code);
        return jumpIf(Value::truthOfPlain(quickNumber, code) == bool(m_in->detail));
    }

    template <Op op>
    Q_ALWAYS_INLINE bool useNumber(double number)
    {
        if (Q_UNLIKELY(std::isnan(number)))
            return false;
        if constexpr (op == Op::JumpOnNumber)
            return jumpIf(true);
        m_core.places.value(m_in->place) = op == Op::SetTruth ? Value(number != 0) : counterFor(number);
        return goOn();
    }

    template <Op op>
    Q_ALWAYS_INLINE bool control()
    {
        switch (op) {
        // clang-format off
        case Op::Jump:       return jumpIf(true);
        case Op::CountDown:  return jumpIf(!takeRound(counter()));
        case Op::LoopEnd:    return takeStep() && jumpIf(true);
        case Op::RepeatEnd:  return takeStep() && jumpIf(takeRound(counter()));
        case Op::Call:       return call();
        case Op::Return:     return endCall();
        case Op::StopScript: return stopCall();
        case Op::Report:     return report();
        case Op::SetAny:     return setAny();
        case Op::JumpOnAny:  return jumpIf(m_machine.evaluator().truth(statement().value) == bool(m_in->detail));
        case Op::Command:    return m_machine.tryCommand(m_in->link) && goOn();
        default:             return false;
            // clang-format on
        }
    }

    Q_ALWAYS_INLINE const Statement& statement() const
    {
        return m_machine.program().statement(m_in->statement);
    }
    Q_ALWAYS_INLINE bool report()
    {
        m_core.places.value(m_in->place) = m_machine.evaluator().report(m_in->link);
        return goOn();
    }

    Q_ALWAYS_INLINE bool setAny()
    {
        m_machine.evaluator().set(statement());
        return goOn();
    }

    Q_ALWAYS_INLINE char* inWindow() const
    {
        return m_core.places.window() + m_in->place.bytes();
    }
    Q_ALWAYS_INLINE Value& counter() const
    {
        return *reinterpret_cast<Value*>(inWindow());
    }

    Q_ALWAYS_INLINE bool takeStep()
    {
        if (Q_UNLIKELY(m_stepsToQuestion == 1))
            return false;
        --m_stepsToQuestion;
        return true;
    }

    Q_ALWAYS_INLINE bool call()
    {
        char* const window = inWindow();
        if (Q_UNLIKELY(window > m_core.highestWindow) || Q_UNLIKELY(m_core.nextFrame == m_core.endOfFrames)
            || !takeStep())
            return false;
        m_core.nextFrame++->call = m_in;
        m_core.places.window() = window;
        return jumpIf(true);
    }

    // Whether it leads back to a caller that runs as this does.
    Q_ALWAYS_INLINE bool mayReturn() const
    {
        return Q_LIKELY(m_core.nextFrame != m_core.firstFrame)
               && Q_LIKELY(m_core.nextFrame[-1].callerWarps == m_core.warps);
    }

    Q_ALWAYS_INLINE bool endCall()
    {
        if (!mayReturn())
            return false;
        do
            m_in = &m_core.popCall() + 1;
        while (m_in->form == forms::numberOf({Op::Return}) && mayReturn());
        return true;
    }

    Q_ALWAYS_INLINE bool stopCall()
    {
        if (!mayReturn())
            return false;
        m_in = m_machine.program().codeOf(m_machine.program().siteOf(m_core.popCall()).afterStop);
        return true;
    }

    Machine& m_machine;
    Core& m_core;
    double* m_spares;
    const Instruction* m_in = nullptr;
    double m_last = 0;
    int m_stepsToQuestion = 0; // With screen refresh always 1, which leaves every step to the machine.
};

} // namespace windfall
