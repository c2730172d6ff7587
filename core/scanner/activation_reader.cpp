#include "scanner/activation_reader.h"

#include "base/text.h"
#include "host/file_tools.h"

#include <QJsonDocument>
#include <QJsonObject>
#include <QRegularExpression>

namespace gpuready {
namespace {

/// No path has it, so it can stand for a variable's old value.
constexpr QChar oldValue(0);

bool matters(const QString& name)
{
    static const QRegularExpression names(
        R"(\A(PATH|LD_LIBRARY_PATH|CUDA_(PATH\w*|HOME|DIR|ROOT|VISIBLE_DEVICES)|XLA_FLAGS|KMP_DUPLICATE_LIB_OK|PYTHON(NOUSERSITE|PATH))\z)");
    return names.match(name).hasMatch();
}

class ActivationReader {
public:
    ActivationReader(Host& host, Environment predicted, Program& program)
        : m_host(host), m_tools(host), m_platform(host.platform()), m_values(std::move(predicted)), m_program(program)
    {
        m_values["CONDA_PREFIX"] = program.prefix;
    }

    void run()
    {
        // conda's CuPy 14 cannot even be imported without it.
        m_program.activation.append({"CONDA_PREFIX", m_program.prefix});
        for (const QString& path : filesIn("etc/conda/env_vars.d"))
            takeVariables(jsonIn(path));
        takeVariables(jsonIn(m_platform.join(m_program.prefix, "conda-meta/state"))["env_vars"].toObject());
        for (const QString& path : filesIn("etc/conda/activate.d")) {
            if (path.endsWith(m_platform.isWindows() ? QString(".bat") : QString(".sh")))
                readScript(path);
        }
    }

private:
    QStringList filesIn(const QString& relative) const
    {
        const QString folder = m_platform.join(m_program.prefix, relative);
        QStringList paths;
        for (const QString& name : m_host.files().list(folder).files)
            paths.append(m_platform.join(folder, name));
        return paths;
    }

    QJsonObject jsonIn(const QString& path) const
    {
        return QJsonDocument::fromJson(m_tools.readText(path).toUtf8()).object();
    }
    QString spelled(const QString& name) const { return m_platform.isWindows() ? name.toUpper() : name; }

    void takeVariables(const QJsonObject& variables)
    {
        for (auto it = variables.begin(); it != variables.end(); ++it) {
            // "conda env config vars unset" leaves this mark.
            if (it->toString() != "***unset***")
                assign(spelled(it.key()), it->toString());
        }
    }

    void assign(const QString& name, const QString& value)
    {
        if (matters(name)) {
            const bool keepsOld = value.contains(oldValue);
            m_program.activation.append(
                {name, value.section(oldValue, 0, 0),
                 keepsOld ? std::optional(value.section(oldValue, 1).remove(oldValue)) : std::nullopt});
        }
        m_values[name] = QString(value).replace(oldValue, m_values.value(name));
    }

    void readScript(const QString& path)
    {
        static const QRegularExpression inShell(R"(^\h*(?:export\h+)?(\w+)=(.*?)(?:\h+#.*)?\h*$)",
                                                QRegularExpression::MultilineOption);
        static const QRegularExpression inBatch(R"re(^\h*@?set\h+"?(\w+)=(.*?)"?\h*$)re",
                                                QRegularExpression::MultilineOption |
                                                    QRegularExpression::CaseInsensitiveOption);
        for (const auto& line : (m_platform.isWindows() ? inBatch : inShell).globalMatch(m_tools.readText(path))) {
            const QString name = spelled(line.captured(1));
            const QString value = expand(line.captured(2), name);
            const bool unclear = !m_platform.isWindows() && (value.contains(u'$') || value.contains(u'`'));
            if (unclear && name == m_platform.searchVariable() && !m_program.unclearScripts.contains(path))
                m_program.unclearScripts.append(path);
            if (!unclear)
                assign(name, value);
            else
                m_values[name] = value;
        }
    }

    QString expand(QString value, const QString& assigned) const
    {
        // TensorFlow's install guide has people ask Python where cuDNN's wheel is.
        if (const QString wheel = firstCapture(value, R"(^"?\$\(.*import nvidia\.(\w+))"); !wheel.isEmpty())
            return m_platform.join(m_program.python.sitePackages.value(m_program.python.sitePackages.size() - 1),
                                   "nvidia/" + wheel);

        static const QRegularExpression ifSet(R"(\$\{(\w+):\+([^{}]*(?:\{\w+\}[^{}]*)?)\})");
        static const QRegularExpression inShell(R"(\$\{(\w+)(?::-)?\}|\$(\w+))");
        static const QRegularExpression inBatch(R"(%(\w+)%)");
        if (!m_platform.isWindows())
            value.remove(u'"').remove(u'\'').replace(ifSet, "\\2");
        QString result;
        qsizetype at = 0;
        for (const auto& match : (m_platform.isWindows() ? inBatch : inShell).globalMatch(value)) {
            const QString name = spelled(match.captured(match.lastCapturedIndex()));
            result += value.mid(at, match.capturedStart() - at) +
                      (name == assigned ? QString(oldValue) : m_values.value(name));
            at = match.capturedEnd();
        }
        return result + value.mid(at);
    }

    Host& m_host;
    FileTools m_tools;
    Platform m_platform;
    Environment m_values;
    Program& m_program;
};

} // namespace

void readCondaActivation(Host& host, const Environment& predicted, Program& program)
{
    ActivationReader(host, predicted, program).run();
}

} // namespace gpuready
